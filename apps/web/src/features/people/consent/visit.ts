import { useEffect } from 'react';
import { call } from '../../../shared/api/client';
import { type Campaign, storedCampaign } from '../../../shared/device/campaign';
import { useSettings } from '../../../shared/page/settings';
import { useHasConsent } from './consent';
import { deviceId, locate, platform } from './device';

async function reportVisit(
  { id, role }: Campaign,
  device_id: string,
  geolocationUrl: string | null,
): Promise<void> {
  const place = await locate(geolocationUrl);
  const visit = { device_id, ...place, ad_id: id, job_role: role || 'none', platform: platform() };
  await call('user/update_user_page_visit', visit);
}

/** Tells the operator that this device came from a campaign. A failure concerns no visitor. */
export function useCampaignTracking(): void {
  const { tracking, geolocation_url } = useSettings();
  const hasConsent = useHasConsent();

  useEffect(() => {
    if (!tracking || !hasConsent) return;
    const device = deviceId();
    const campaign = storedCampaign();
    if (campaign?.id) reportVisit(campaign, device, geolocation_url).catch(() => undefined);
  }, [tracking, hasConsent, geolocation_url]);
}
