import type { SiteSettings } from '@playloft/contracts';
import type { Services } from '../../../services';

/** Google's own certified platform, which shows the message that is set up in AdSense. */
function googlesConsentScript(client: string): string {
  return `https://fundingchoicesmessages.google.com/i/${client.replace('ca-', '')}?ers=1`;
}

/** A site for children shows no ads, whatever account it was given. */
export function adClientOf({ design }: Services): string {
  const { allows_ads, ad_client } = design.current();
  return allows_ads ? ad_client : '';
}

/** Null on a site that shows no ads. */
export function adsOf(services: Services): SiteSettings['adsense'] {
  const client = adClientOf(services);
  const { footer_ad, home_ad, listing_ad, game_ad, has_consent_platform } =
    services.design.current();
  if (!client || !(footer_ad || home_ad || listing_ad || game_ad)) return null;
  const consentScript = services.config.CONSENT_SCRIPT_URL ?? googlesConsentScript(client);
  return {
    client,
    slot: footer_ad,
    home_slot: home_ad,
    listing_slot: listing_ad,
    game_slot: game_ad,
    consent_script_url: has_consent_platform ? consentScript : null,
  };
}
