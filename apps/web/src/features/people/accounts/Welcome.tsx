import { type ReactNode, useEffect, useState } from 'react';
import { closeDialog } from '../../../shared/session/dialogs';
import { useUserId } from '../../../shared/session/session';
import { useSettings } from '../../../shared/page/settings';
import { finishWelcome, keepWelcomeStep, welcomeStepOf } from '../../../shared/session/welcome';
import { AvatarDialog } from './AvatarDialog';
import { ReferralDialog } from './ReferralDialog';

const DOUBLE_TAP_MS = 500;

/** Its Skip comes up under the finger that pressed the avatar's, so it waits out a double tap. */
function ReferralStep({ onDone }: { onDone: () => void }): ReactNode {
  const [isHeld, setHeld] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setHeld(false), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, []);
  return <ReferralDialog isHeld={isHeld} onDone={onDone} />;
}

/** A new player's steps. Each can be skipped, and no game starts until they are over. */
export function Welcome(): ReactNode {
  const { flags } = useSettings();
  const userId = useUserId();
  const [step, setStep] = useState(() => welcomeStepOf(userId));

  function finish(): void {
    if (userId) finishWelcome(userId);
    closeDialog();
  }

  function offerReferral(): void {
    if (userId) keepWelcomeStep(userId, 'referral');
    setStep('referral');
  }

  if (step === 'referral' && flags.referral) return <ReferralStep onDone={finish} />;
  return <AvatarDialog onDone={flags.referral ? offerReferral : finish} />;
}
