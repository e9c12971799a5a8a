import { calls } from '@playloft/contracts/schemas';
import { type ReactNode, useState } from 'react';
import { call } from '../../shared/api/client';
import { refreshPersonalData } from '../../shared/api/queries';
import { closeDialog } from '../../shared/dialogs';
import { Form, useCheckedForm } from '../../shared/Form';
import { Button } from '../../ui/Button';
import { Coins } from '../../ui/Coins';
import { Dialog } from '../../ui/Dialog';
import { TextField } from '../../ui/Field';
import { GoodNews } from '../../ui/GoodNews';

const REDEEM = calls['user/update_referral_bonus'];

export function ReferralDialog(): ReactNode {
  const [bonus, setBonus] = useState<number>();
  const form = useCheckedForm(REDEEM.request, async (values) => {
    const { coins_awarded } = await call('user/update_referral_bonus', values);
    setBonus(coins_awarded);
    void refreshPersonalData();
  });

  if (bonus !== undefined) {
    return (
      <GoodNews title={REDEEM.success} onClose={closeDialog}>
        You got <Coins amount={bonus} />
      </GoodNews>
    );
  }
  return (
    <Dialog title="Referral Bonus" onClose={closeDialog}>
      <Form form={form} action="Apply">
        <p>Did a friend invite you? Their code earns you both some coins.</p>
        <TextField
          label="Referral code"
          autoComplete="off"
          autoCapitalize="characters"
          {...form.field('invite_code')}
        />
      </Form>
      <Button tone="plain" onClick={closeDialog}>
        Skip
      </Button>
    </Dialog>
  );
}
