import { refusal } from '../../../platform/failure';
import type { Services } from '../../../services';
import { lockPlayer } from '../../people/accounts/players';
import { audit, type Attribution } from '../../people/staff/audit';
import { post } from './ledger';

/** Gives or takes coins, and returns the new balance. The player sees the reason in her history. */
export function adjustCoins(
  services: Services,
  attribution: Attribution,
  playerId: string,
  amount: number,
): Promise<number> {
  return services.db.$transaction(async (tx) => {
    const balance = await lockPlayer(tx, playerId);
    if (amount === 0) throw refusal('An adjustment cannot be zero');
    if (balance + amount < 0) throw refusal(`The player has only ${balance} coins`);
    await post(tx, {
      playerId,
      amount,
      reason: 'adjustment',
      subject: null,
      note: attribution.reason,
      createdAt: services.clock.now(),
    });
    await audit(services, tx, {
      ...attribution,
      action: `adjust coins by ${amount}`,
      subject: playerId,
    });
    return balance + amount;
  });
}
