import type { ReactNode } from 'react';
import { t } from '../../../messages';
import { useConsent, usePurposes } from './consent';
import { askPlatformAgain, usePlatform } from './platform';

/** Brings the question back, on a site that has one. */
export function PrivacyChoices(): ReactNode {
  const hasBanner = usePurposes().length > 0;
  const hasPlatform = usePlatform(({ verdict }) => verdict === 'granted' || verdict === 'denied');
  if (!hasBanner && !hasPlatform) return null;
  function askAgain(): void {
    if (hasPlatform) askPlatformAgain();
    useConsent.setState({ isAsking: true });
  }
  return (
    <button type="button" onClick={askAgain}>
      {t('Privacy choices')}
    </button>
  );
}
