import type { Services } from '../../services';
import { lockPlayers } from '../accounts/players';
import { post } from '../coins/ledger';

/**
 * Pays for a newcomer once she has a run that scored, so that empty accounts earn nothing. It is
 * safe to call again, and her next run does if this process dies first.
 */
export async function payReferrer(
  { db, config, clock }: Services,
  newcomerId: string,
  referrerId: string,
): Promise<void> {
  if (!config.flags.referral) return;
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
      note: 'A friend joined with your code',
      createdAt: clock.now(),
    });
  });
}
