/** Nothing is measured and no ad is fetched until the operator sets it up and the visitor agrees. */
import { create } from 'zustand';
import { useProfile } from '../../../shared/account/profile';
import { useUserId } from '../../../shared/session/session';
import { useSettings } from '../../../shared/page/settings';
import { readText, remove, writeText } from '../../../shared/device/storage';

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

/** What this site would ask consent for. A child is never asked, and neither is one who may be. */
export function usePurposes(): string[] {
  const { adsense, analytics_id, tracking } = useSettings();
  const isVisitor = useUserId() === undefined;
  const isAdult = useProfile().data?.is_child === false;
  if (!isVisitor && !isAdult) return [];
  return [
    adsense && 'show ads from Google',
    analytics_id && 'count visits with Google Analytics',
    tracking && 'note which campaign, country and device you came from',
  ].filter((purpose) => typeof purpose === 'string');
}

export function useHasConsent(): boolean {
  const isGranted = useConsent((consent) => consent.isGranted);
  return usePurposes().length > 0 && isGranted;
}
