/** A site that measures nothing and shows no ads has nothing to ask, and loads no code for it. */
import { type ReactNode, Suspense } from 'react';
import { useLocation } from 'react-router-dom';
import type { AdPlace } from '../features/people/consent/AdSlot';
import type * as Consent from '../features/people/consent/Measurement';
import { lazyPart } from '../shared/device/chunks';
import { useSettings } from '../shared/page/settings';

const load = (): Promise<typeof Consent> => import('../features/people/consent/Measurement');
export const Measurement = lazyPart('Measurement', load);
export const PrivacyChoices = lazyPart('PrivacyChoices', load);
const AdSlot = lazyPart('AdSlot', load);

export function useAsksConsent(): boolean {
  const { adsense, analytics_id, tracking } = useSettings();
  return Boolean(adsense ?? analytics_id ?? tracking);
}

/** An ad, if the operator has given this place one. Each page gets a new one. */
export function Ad({ place }: { place: AdPlace }): ReactNode {
  const { pathname } = useLocation();
  return (
    <Suspense>{useSettings().adsense?.[place] && <AdSlot key={pathname} place={place} />}</Suspense>
  );
}
