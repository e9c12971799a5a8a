/** Nothing is measured and no ad is fetched until the operator sets it up and the visitor agrees. */
import { create } from 'zustand';
import { t } from '../../../messages';
import { useSettings } from '../../../shared/page/settings';
import { readText, remove, writeText } from '../../../shared/device/storage';
import { useMayBeAsked } from './audience';
import { usePlatform } from './platform';

const KEY = 'consent';
export const DEVICE_ID_KEY = 'deviceId';

interface Consent {
  isGranted: boolean;
  isAsking: boolean;
}

export const useConsent = create<Consent>(() => ({
  isGranted: readText(KEY) === 'granted',
  isAsking: readText(KEY) !== 'granted' && readText(KEY) !== 'denied',
}));

export function answerConsent(isGranted: boolean): void {
  const isWithdrawn = useConsent.getState().isGranted && !isGranted;
  writeText(KEY, isGranted ? 'granted' : 'denied');
  useConsent.setState({ isGranted, isAsking: false });
  if (!isWithdrawn) return;
  remove(DEVICE_ID_KEY);
  // The only way to be rid of a script that has already run.
  location.reload();
}

/** Whether the site's own banner is the one to ask about ads. */
function useAsksAboutAds(): boolean {
  const { adsense } = useSettings();
  const isNotNeeded = usePlatform(({ verdict }) => verdict === 'not needed');
  return adsense !== null && (!adsense.consent_script_url || isNotNeeded);
}

/** What the site's own banner would ask consent for. */
export function usePurposes(): string[] {
  const { analytics_id, tracking } = useSettings();
  const asksAboutAds = useAsksAboutAds();
  if (!useMayBeAsked()) return [];
  return [
    asksAboutAds && t('show ads from Google'),
    analytics_id && t('count visits with Google Analytics'),
    tracking && t('note which campaign, country and device you came from'),
  ].filter((purpose) => typeof purpose === 'string');
}

export function useHasConsent(): boolean {
  const isGranted = useConsent((consent) => consent.isGranted);
  return usePurposes().length > 0 && isGranted;
}

export function useMayShowAds(): boolean {
  const [asksAboutAds, hasConsent, mayBeAsked] = [
    useAsksAboutAds(),
    useHasConsent(),
    useMayBeAsked(),
  ];
  const isGranted = usePlatform(({ verdict }) => verdict === 'granted');
  return asksAboutAds ? hasConsent : isGranted && mayBeAsked;
}
