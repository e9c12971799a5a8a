import { type SiteSettings, SOCIAL_NETWORKS, type SocialNetwork } from '@playloft/contracts';
import type { Config } from '../../../platform/config';
import { mailArrives } from '../../../platform/mail/transport';

function socialLinks(config: Config): SiteSettings['social_links'] {
  return SOCIAL_NETWORKS.flatMap((network) => {
    const url = config[`${network.toUpperCase() as Uppercase<SocialNetwork>}_URL`];
    return url ? [{ network, url }] : [];
  });
}

/** The part of the configuration that anyone may see. */
export function siteSettings(config: Config): SiteSettings {
  const { COMPANY_NAME, COMPANY_URL, ADSENSE_CLIENT, ADSENSE_SLOT } = config;
  return {
    name: config.SITE_NAME,
    public_url: config.PUBLIC_URL,
    logo_url: config.LOGO_URL ?? null,
    company: COMPANY_URL
      ? { name: COMPANY_NAME ?? new URL(COMPANY_URL).hostname, url: COMPANY_URL }
      : null,
    social_links: socialLinks(config),
    flags: config.flags,
    daily_coin_cap: config.DAILY_COIN_CAP,
    child_age: config.CHILD_AGE,
    google_client_id: config.GOOGLE_CLIENT_ID ?? null,
    facebook_app_id: config.FACEBOOK_APP_ID ?? null,
    analytics_id: config.ANALYTICS_ID ?? null,
    adsense: ADSENSE_CLIENT && ADSENSE_SLOT ? { client: ADSENSE_CLIENT, slot: ADSENSE_SLOT } : null,
    geolocation_url: config.GEOLOCATION_URL ?? null,
    script_urls: {
      google: config.GOOGLE_SCRIPT_URL,
      facebook: config.FACEBOOK_SCRIPT_URL,
      analytics: config.ANALYTICS_SCRIPT_URL,
      adsense: config.ADSENSE_SCRIPT_URL,
    },
    sends_mail: mailArrives(config),
    tracking: config.TRACKING,
  };
}
