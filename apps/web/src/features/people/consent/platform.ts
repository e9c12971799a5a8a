/**
 * A certified consent platform, through the IAB's Transparency and Consent Framework. Where the law
 * that it serves applies, it alone asks about ads. Elsewhere the site's own banner does.
 */
import { useEffect } from 'react';
import { create } from 'zustand';
import { loadScript } from '../../../shared/device/scripts';
import { useSettings } from '../../../shared/page/settings';
import { useMayBeAsked } from './audience';

interface ConsentData {
  gdprApplies?: boolean;
  eventStatus?: string;
  purpose?: { consents?: Record<number, boolean> };
}

declare global {
  interface Window {
    __tcfapi?: (
      command: string,
      version: 2,
      answer: (data: ConsentData, isSound: boolean) => void,
    ) => void;
    googlefc?: { showRevocationMessage?: () => void };
  }
}

/** To store and read on the device, without which Google serves nothing. */
const STORAGE_PURPOSE = 1;
const LOOK_EVERY_MS = 200;

type Verdict = 'unheard' | 'asking' | 'granted' | 'denied' | 'not needed';
export const usePlatform = create<{ verdict: Verdict }>(() => ({ verdict: 'unheard' }));

function hear({ gdprApplies, eventStatus, purpose }: ConsentData, isSound: boolean): void {
  if (!isSound) return;
  if (gdprApplies === false) return usePlatform.setState({ verdict: 'not needed' });
  const { verdict: former } = usePlatform.getState();
  if (eventStatus !== 'tcloaded' && eventStatus !== 'useractioncomplete') {
    if (former === 'unheard') usePlatform.setState({ verdict: 'asking' });
    return;
  }
  const isGranted = purpose?.consents?.[STORAGE_PURPOSE] === true;
  usePlatform.setState({ verdict: isGranted ? 'granted' : 'denied' });
  // The only way to be rid of a script that has already run.
  if (former === 'granted' && !isGranted) location.reload();
}

export function askPlatformAgain(): void {
  if (window.googlefc?.showRevocationMessage) window.googlefc.showRevocationMessage();
  else window.__tcfapi?.('displayConsentUi', 2, () => {});
}

/** A platform that is blocked never answers, and then there are no ads. */
export function useConsentPlatform(): void {
  const scriptUrl = useSettings().adsense?.consent_script_url;
  const mayBeAsked = useMayBeAsked();
  useEffect(() => {
    if (!scriptUrl || !mayBeAsked) return undefined;
    // Its script may define the API some time after it has loaded.
    const looking = setInterval(() => {
      if (!window.__tcfapi) return;
      clearInterval(looking);
      window.__tcfapi('addEventListener', 2, hear);
    }, LOOK_EVERY_MS);
    loadScript(scriptUrl).catch(() => clearInterval(looking));
    return () => clearInterval(looking);
  }, [scriptUrl, mayBeAsked]);
}
