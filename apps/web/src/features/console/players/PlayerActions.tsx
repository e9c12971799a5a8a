import type { ManagedPlayer } from '@playloft/contracts';
import { calls } from '@playloft/contracts/schemas';
import type { ReactNode } from 'react';
import { Form, useCheckedForm } from '../../../shared/forms/Form';
import { useOnward } from '../../../shared/page/useOnward';
import { TextField } from '../../../ui/Field';
import { Confirm, Opener } from '../kit/actions';
import { ask, change } from '../kit/api';
import { wholeNumber } from '../kit/inputs';
import { announce } from '../kit/news';
import { consolePath } from '../kit/paths';
import { useIsAdmin } from '../kit/session';

interface FormProps {
  player: ManagedPlayer;
  close: () => void;
}

const adjustment = calls['admin/adjust_coins'].request.extend({
  amount: wholeNumber('Amount', -1_000_000, 1_000_000),
});

function Rename({ player: { user_id, user_name }, close }: FormProps): ReactNode {
  const form = useCheckedForm(
    calls['admin/rename_player'].request,
    (values) => change('admin/rename_player', values, 'Renamed.').then(close),
    { user_id, user_name },
  );
  return (
    <Form form={form} action="Rename">
      <TextField label="User Name" {...form.field('user_name')} />
      <TextField label="Reason" hint="For the audit log." {...form.field('reason')} />
    </Form>
  );
}

function AdjustCoins({ player: { user_id }, close }: FormProps): ReactNode {
  const form = useCheckedForm(
    adjustment,
    (values) => change('admin/adjust_coins', values, 'Coins adjusted.').then(close),
    { user_id },
  );
  return (
    <Form form={form} action="Adjust coins">
      <TextField
        label="Amount"
        hint="With a minus sign, it is taken away."
        {...form.field('amount')}
      />
      <TextField label="Reason" hint="The player sees this." {...form.field('reason')} />
    </Form>
  );
}

export function PlayerActions({ player }: { player: ManagedPlayer }): ReactNode {
  const leadOn = useOnward();
  const isAdmin = useIsAdmin();
  const { user_id, user_name } = player;
  const isBanned = player.banned_at !== null;

  function toggleBan(reason: string): Promise<unknown> {
    const done = `${user_name} is ${isBanned ? 'no longer banned' : 'banned'}.`;
    return change('admin/ban_player', { user_id, banned: !isBanned, reason }, done);
  }

  async function erase(reason: string): Promise<void> {
    await ask('admin/erase_player', { user_id, reason });
    announce('The account is erased.');
    leadOn(consolePath('players'));
  }

  return (
    <>
      <Opener label="Rename" title={`Rename ${user_name}`}>
        {(close) => <Rename player={player} close={close} />}
      </Opener>
      {isAdmin && (
        <Opener label="Adjust coins" title={`The coins of ${user_name}`}>
          {(close) => <AdjustCoins player={player} close={close} />}
        </Opener>
      )}
      <Confirm
        label={isBanned ? 'Lift the ban' : 'Ban'}
        title={isBanned ? `Let ${user_name} back in?` : `Ban ${user_name}?`}
        needsReason
        isSafe={isBanned}
        run={toggleBan}
      >
        {isBanned
          ? 'The player can log in again, and returns to the boards.'
          : 'The player is logged out everywhere and leaves the boards. A ban can be lifted.'}
      </Confirm>
      {isAdmin && (
        <Confirm label="Erase" title={`Erase ${user_name}?`} tone="danger" needsReason run={erase}>
          The account goes for good, with its scores, coins and downloads. Its orders stay, without
          a buyer.
        </Confirm>
      )}
    </>
  );
}
