import * as z from 'zod';
import type { CallTable } from '../call';
import { nothing } from '../fields';
import { FLAGS } from './flags';
import { SOCIAL_NETWORKS } from './social';

const siteSettings = z.object({
  name: z.string(),
  public_url: z.string().describe('The origin of canonical and shared links.'),
  logo_url: z.string().nullable().describe('Null for the built-in logo.'),
  company: z.object({ name: z.string(), url: z.string() }).nullable(),
  social_links: z.array(z.object({ network: z.enum(SOCIAL_NETWORKS), url: z.string() })),
  flags: z.record(z.enum(FLAGS), z.boolean()),
  daily_coin_cap: z.int(),
  child_age: z.int().describe('A younger player needs a parent’s confirmation.'),
  google_client_id: z.string().nullable(),
  facebook_app_id: z.string().nullable(),
  analytics_id: z.string().nullable().describe('A GA4 measurement id.'),
  adsense: z.object({ client: z.string(), slot: z.string() }).nullable(),
  geolocation_url: z.string().nullable().describe('Answers with country_name and timezone.'),
  script_urls: z.record(z.enum(['google', 'facebook', 'analytics', 'adsense']), z.string()),
  sends_mail: z.boolean(),
  tracking: z.boolean().describe('Whether campaign visits are recorded.'),
});

export type SiteSettings = z.output<typeof siteSettings>;

export const siteCalls = {
  'site/get_settings': {
    summary: 'The site’s name, links, flags and outside services',
    access: 'read',
    request: nothing,
    response: siteSettings,
  },
} as const satisfies CallTable;
