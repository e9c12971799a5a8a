import type { ReactNode } from 'react';
import { useScreenViews } from './analytics';
import { ConsentBanner } from './ConsentBanner';
import { useConsentPlatform } from './platform';
import { useCampaignTracking } from './visit';

/** The consent question, and the measuring that a yes allows. */
export function Measurement(): ReactNode {
  useConsentPlatform();
  useScreenViews();
  useCampaignTracking();
  return <ConsentBanner />;
}

export { AdSlot } from './AdSlot';
export { PrivacyChoices } from './PrivacyChoices';
