import * as z from 'zod';
import type { CallTable } from '../call';
import { footerLink, menuLink, ownListing } from '../design/lists';
import { nothing } from '../fields';
import { worded } from '../worded';
import { FLAGS } from './flags';
import { SOCIAL_NETWORKS } from './social';

const adsense = z.object({
  client: z.string(),
  slot: z.string().describe('The unit above the footer. A place that has none is empty text.'),
  home_slot: z.string(),
  listing_slot: z.string(),
  game_slot: z.string(),
  consent_script_url: z.string().nullable().describe('A certified consent platform’s.'),
});

const siteLanguage = z.object({
  tag: z.string(),
  name: z.string().describe('In that language.'),
  prefix: z.string().describe('Before the paths of its pages. The default language has none.'),
  offer: z.string().describe('In that language: would she like the site in it?'),
  refusal: z.string().describe('In that language: no, thank you.'),
});

export type SiteLanguage = z.output<typeof siteLanguage>;

const siteSettings = z.object({
  name: z.string(),
  tagline: worded(),
  languages: z.array(siteLanguage).describe('Those on offer, the default first.'),
  public_url: z.string().describe('The origin of canonical and shared links.'),
  logo_url: z.string().nullable().describe('Null for the built-in logo.'),
  company: z.object({ name: z.string(), url: z.string() }).nullable(),
  social_links: z.array(z.object({ network: z.enum(SOCIAL_NETWORKS), url: z.string() })),
  main_menu: z.array(menuLink),
  lists_categories: z.boolean().describe('After the main menu’s own links.'),
  footer_menu: z.array(
    z.object({ title: worded(), links: z.array(footerLink.omit({ column: true })) }),
  ),
  own_listings: z.array(ownListing.pick({ slug: true, title: true, look: true })),
  own_pages: z.array(z.string()).describe('The slugs of the articles that lie at the root.'),
  titles: z.record(z.string(), worded()).describe('The operator’s own, by path in lower case.'),
  has_redirects: z.boolean(),
  allows_strangers: z.boolean(),
  flags: z.record(z.enum(FLAGS), z.boolean()),
  daily_coin_cap: z.int(),
  child_age: z.int().describe('A younger player needs a parent’s confirmation.'),
  google_client_id: z.string().nullable(),
  facebook_app_id: z.string().nullable(),
  analytics_id: z.string().nullable().describe('A GA4 measurement id.'),
  adsense: adsense.nullable(),
  geolocation_url: z.string().nullable().describe('Answers with country_name and timezone.'),
  script_urls: z.record(z.enum(['google', 'facebook', 'analytics', 'adsense']), z.string()),
  sends_mail: z.boolean(),
  tracking: z.boolean().describe('Whether campaign visits are recorded.'),
});

export type SiteSettings = z.output<typeof siteSettings>;

export const siteCalls = {
  'site/get_settings': {
    summary: 'The site’s name, menus, flags and outside services',
    access: 'read',
    request: nothing,
    response: siteSettings,
  },
} as const satisfies CallTable;
