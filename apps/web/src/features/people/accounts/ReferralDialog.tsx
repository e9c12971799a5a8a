import { calls } from '@playloft/contracts/schemas';
import { type ReactNode, useState } from 'react';
import { t } from '../../../messages';
import { call } from '../../../shared/api/client';
import { refreshPersonalData } from '../../../shared/api/queries';
import { Form, useCheckedForm } from '../../../shared/forms/Form';
import { currentUserId } from '../../../shared/session/session';
import { finishWelcome } from '../../../shared/session/welcome';
import { Button } from '../../../ui/Button';
import { Coins } from '../../../ui/Coins';
import { Dialog } from '../../../ui/Dialog';
import { TextField } from '../../../ui/Field';
import { GoodNews } from '../../../ui/GoodNews';
import { rich } from '../../../ui/rich';

const REDEEM = calls['user/update_referral_bonus'];

interface ReferralDialogProps {
  /** It cannot be closed yet. */
  isHeld?: boolean;
  onDone: () => void;
}

export function ReferralDialog({ isHeld, onDone }: ReferralDialogProps): ReactNode {
  const [bonus, setBonus] = useState<number>();
  const form = useCheckedForm(REDEEM.request, async (values) => {
    const { coins_awarded } = await call('user/update_referral_bonus', values);
    const userId = currentUserId();
    if (userId) finishWelcome(userId);
    setBonus(coins_awarded);
    void refreshPersonalData();
  });

  function skip(): void {
    if (!isHeld) onDone();
  }

  if (bonus !== undefined) {
    return (
      <GoodNews title={REDEEM.success} onClose={onDone}>
        {rich((slot) => t('You got {coins}', { coins: slot(<Coins amount={bonus} />) }))}
      </GoodNews>
    );
  }
  return (
    <Dialog title={t('Referral Bonus')} onClose={skip}>
      <Form form={form} action={t('Apply')}>
        <p>{t('Did a friend invite you? Their code earns you both some coins.')}</p>
        <TextField
          label={t('Referral code')}
          autoComplete="off"
          autoCapitalize="characters"
          {...form.field('invite_code')}
        />
      </Form>
      <Button tone="plain" aria-disabled={isHeld} onClick={skip}>
        {t('Skip')}
      </Button>
    </Dialog>
  );
}
