import {
  type Design,
  type MenuLink,
  plainPath,
  type SiteSettings,
  SOCIAL_NETWORKS,
  STANDING_PAGES,
} from '@playloft/contracts';
import { logoUrlOf } from '../../../platform/design/environment';
import { mailArrives } from '../../../platform/mail/transport';
import { offeredLanguages } from '../../../platform/words/languages';
import type { Services } from '../../../services';
import { adsOf } from './ads';
import { inColumns, usualFooter } from './footer';

function socialLinks(design: Design): SiteSettings['social_links'] {
  return SOCIAL_NETWORKS.flatMap((network) => {
    const url = design[`${network}_url`];
    return url ? [{ network, url }] : [];
  });
}

/** The part of the configuration and the design that anyone may see. Menus leave out `deadLinks`. */
export function siteSettings(services: Services, deadLinks: string[]): SiteSettings {
  const { config } = services;
  const design = services.design.current();
  const { company_name, company_url } = design;
  const leadsSomewhere = ({ link }: MenuLink): boolean => !deadLinks.includes(link);
  return {
    name: design.name,
    tagline: design.tagline,
    languages: offeredLanguages(design),
    public_url: config.PUBLIC_URL,
    logo_url: logoUrlOf(config, design, 'small') ?? null,
    company: company_url
      ? { name: company_name || new URL(company_url).hostname, url: company_url }
      : null,
    social_links: socialLinks(design),
    main_menu: design.main_menu.filter(leadsSomewhere),
    lists_categories: design.lists_categories,
    footer_menu: inColumns((design.footer_menu ?? usualFooter(config)).filter(leadsSomewhere)),
    own_listings: design.own_listings.map(({ slug, title, look }) => ({ slug, title, look })),
    own_pages: design.pages.filter((slug) => !STANDING_PAGES.includes(slug)),
    titles: Object.fromEntries(
      design.head_tags.flatMap(({ path, title }) => (title ? [[plainPath(path), title]] : [])),
    ),
    has_redirects: design.redirects.length > 0,
    allows_strangers: design.allows_strangers,
    flags: config.flags,
    daily_coin_cap: config.DAILY_COIN_CAP,
    child_age: config.CHILD_AGE,
    google_client_id: config.GOOGLE_CLIENT_ID ?? null,
    facebook_app_id: config.FACEBOOK_APP_ID ?? null,
    analytics_id: (design.allows_measuring && config.ANALYTICS_ID) || null,
    adsense: adsOf(services),
    geolocation_url: config.GEOLOCATION_URL ?? null,
    script_urls: {
      google: config.GOOGLE_SCRIPT_URL,
      facebook: config.FACEBOOK_SCRIPT_URL,
      analytics: config.ANALYTICS_SCRIPT_URL,
      adsense: config.ADSENSE_SCRIPT_URL,
    },
    sends_mail: mailArrives(config),
    tracking: design.allows_measuring && config.TRACKING,
  };
}
