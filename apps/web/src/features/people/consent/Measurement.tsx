import type { ReactNode } from 'react';
import { useScreenViews } from './analytics';
import { ConsentBanner } from './ConsentBanner';
import { useCampaignTracking } from './visit';

/** The consent question, and the measuring that a yes allows. */
export function Measurement(): ReactNode {
  useScreenViews();
  useCampaignTracking();
  return <ConsentBanner />;
}
