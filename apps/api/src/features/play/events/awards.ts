/** A prize's way from won to paid. */
import type { Award as AwardOnWire } from '@playloft/contracts';
import { t } from '../../../messages';
import type { Award, Event, Player, Prize, Transaction } from '../../../platform/database/client';
import { notFound, refusal } from '../../../platform/failure';
import type { Handler } from '../../../platform/http/handler';
import { queueMail } from '../../../platform/mail/outbox';
import type { Services } from '../../../services';
import { isChild, lockPlayer } from '../../people/accounts/players';
import { post } from '../coins/ledger';
import { audit, type Attribution } from '../../people/staff/audit';
import { claimLetter } from './letters';

export const WITH_PRIZE = { prize: { include: { event: true } } };

export function mayReceivePrizes({ emailVerified, parentConfirmedAt }: Player): boolean {
  return emailVerified || parentConfirmedAt !== null;
}

/** Pays a prize's coins, unless they are paid already. The caller holds the player's lock. */
export async function payCoins(
  { clock }: Services,
  tx: Transaction,
  playerId: string,
  prize: Prize & { event: Event },
): Promise<void> {
  const payment = { playerId, reason: 'prize', subject: `event:${prize.eventId}` } as const;
  if (prize.coins === 0 || (await tx.ledgerEntry.count({ where: payment })) > 0) return;
  const note = t('Place {rank} in {title}', { rank: prize.rank, title: prize.event.title });
  await post(tx, { ...payment, amount: prize.coins, note, createdAt: clock.now() });
}

export function toAward({
  prize,
  status,
  seen,
}: Award & { prize: Prize & { event: Event } }): AwardOnWire {
  const { eventId, rank, coins, item, event } = prize;
  return { event_id: eventId, rank, coins, item, title: event.title, status, seen };
}

export const claimPrize: Handler<'games/claim_prize'> = (request, context) => {
  const { db, config, player } = context;
  const where = { playerId_eventId: { playerId: player.id, eventId: request.event_id } };
  return db.$transaction(async (tx) => {
    await lockPlayer(tx, player.id);
    const award = await tx.award.findUnique({ where, include: WITH_PRIZE });
    if (!award) throw notFound(t('You have no prize in this event'));
    if (award.status !== 'unclaimed') return toAward(award);
    if (!mayReceivePrizes(player))
      throw refusal(t('Please confirm your Email Address to claim a prize'));

    const { prize } = award;
    const claimDetails = isChild(player) ? null : (request.details ?? null);
    await payCoins(context, tx, player.id, prize);
    if (prize.item) await queueMail(context, tx, claimLetter(config, prize, player, claimDetails));
    const data = { status: prize.item ? 'claimed' : 'paid', claimDetails, seen: true } as const;
    return toAward(await tx.award.update({ where, data, include: WITH_PRIZE }));
  });
};

/** Staff have handed an item over. Its delivery details have done their job, and are dropped. */
export function markPaid(
  services: Services,
  attribution: Attribution,
  eventId: number,
  rank: number,
): Promise<void> {
  return services.db.$transaction(async (tx) => {
    const { count } = await tx.award.updateMany({
      where: { eventId, rank, status: 'claimed' },
      data: { status: 'paid', claimDetails: null },
    });
    if (count === 0)
      throw refusal(`Place ${rank} of event ${eventId} has no claim that waits to be paid`);
    await audit(services, tx, {
      ...attribution,
      action: `pay place ${rank}`,
      subject: `event ${eventId}`,
    });
  });
}
