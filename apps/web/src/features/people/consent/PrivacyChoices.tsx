import type { ReactNode } from 'react';
import { useConsent, usePurposes } from './consent';

/** Brings the question back, on a site that has one. */
export function PrivacyChoices(): ReactNode {
  if (usePurposes().length === 0) return null;
  return (
    <button type="button" onClick={() => useConsent.setState({ isAsking: true })}>
      Privacy choices
    </button>
  );
}
