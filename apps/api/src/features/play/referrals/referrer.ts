import { t } from '../../../messages';
import type { Transaction } from '../../../platform/database/client';
import type { Services } from '../../../services';
import { lockPlayers } from '../../people/accounts/players';
import { post } from '../coins/ledger';

/** Whoever used her code is either still to be paid for, or in her ledger. */
export async function hasInvited(tx: Transaction, playerId: string): Promise<boolean> {
  const owed = await tx.player.count({ where: { unpaidReferrerId: playerId } });
  return owed > 0 || (await tx.ledgerEntry.count({ where: { playerId, reason: 'referrer' } })) > 0;
}

/**
 * Pays for a newcomer once she has a run that scored, so that empty accounts earn nothing. It is
 * safe to call again, and her next run does if this process dies first.
 */
export async function payReferrer(
  { db, config, clock }: Services,
  newcomerId: string,
  referrerId: string,
): Promise<void> {
  // Where referrers earn nothing the debt stays, as the only record that she invited someone.
  if (!config.flags.referral || config.REFERRAL_CAP === 0) return;
  const scoring = { playerId: newcomerId, status: 'counted', score: { gt: 0 } } as const;
  if (!(await db.run.findFirst({ where: scoring, select: { id: true } }))) return;

  await db.$transaction(async (tx) => {
    await lockPlayers(tx, [newcomerId, referrerId]);
    const owed = await tx.player.updateMany({
      where: { id: newcomerId, unpaidReferrerId: referrerId },
      data: { unpaidReferrerId: null },
    });
    const paidFor = await tx.ledgerEntry.count({
      where: { playerId: referrerId, reason: 'referrer' },
    });
    if (owed.count === 0 || paidFor >= config.REFERRAL_CAP) return;
    await post(tx, {
      playerId: referrerId,
      amount: config.REFERRAL_BONUS,
      reason: 'referrer',
      subject: newcomerId,
      note: t('A friend joined with your code'),
      createdAt: clock.now(),
    });
  });
}
