/** From an event's end to its final results. Every step is safe to repeat. */
import { eventPath, PAGES } from '@playloft/contracts';
import { t } from '../../../messages';
import { after, HOUR_MS } from '../../../platform/clock';
import type { BoardEntry, Event, Prize, Transaction } from '../../../platform/database/client';
import { refusal } from '../../../platform/failure';
import { queueMail } from '../../../platform/mail/outbox';
import type { Services } from '../../../services';
import { lockPlayers, mailboxOf } from '../../people/accounts/players';
import { eventBoard } from '../boards/names';
import { leadersOf } from '../boards/standing';
import { notify } from '../../people/notices/notify';
import { audit, type Attribution } from '../../people/staff/audit';
import { mayReceivePrizes, payCoins } from './awards';
import { followRules } from './ending';
import { lockEvent } from './events';
import { reviewLetter, winnerLetter } from './letters';

const REVIEW_IS_OVER: Attribution = { actor: 'the server', reason: 'The review period is over' };

async function award(
  services: Services,
  tx: Transaction,
  prize: Prize & { event: Event },
  { playerId, score }: BoardEntry,
): Promise<void> {
  const player = await tx.player.findUniqueOrThrow({ where: { id: playerId } });
  const isPayable = mayReceivePrizes(player);
  if (isPayable) await payCoins(services, tx, playerId, prize);
  const status = isPayable && prize.item === null ? 'paid' : 'unclaimed';
  await tx.award.create({
    data: { eventId: prize.eventId, rank: prize.rank, playerId, score, status },
  });

  const text = t('You won the prize for place {rank} in {title}', {
    rank: prize.rank,
    title: prize.event.title,
  });
  const link = status === 'paid' ? eventPath(prize.eventId) : PAGES.profile.path;
  await notify(services, tx, [
    { playerId, kind: 'prize', subject: String(prize.eventId), text, link },
  ]);

  const to = mailboxOf(player);
  const letter = winnerLetter(services.config, { event: prize.event, prize, player, status });
  if (to) await queueMail(services, tx, { to, language: player.language, ...letter });
}

/** Fixes the table, awards the prizes and tells the winners, all in one transaction. */
export function finalise(
  services: Services,
  attribution: Attribution,
  eventId: number,
): Promise<void> {
  return services.db.$transaction(async (tx) => {
    const now = services.clock.now();
    const event = await lockEvent(tx, eventId, 'alone');
    if (event.finalAt) return;
    if (now < event.endsAt) throw refusal(`${event.title} has not ended yet`);

    const prizes = await tx.prize.findMany({ where: { eventId }, include: { event: true } });
    const lastPlace = Math.max(0, ...prizes.map(({ rank }) => rank));
    const leaders = await leadersOf(tx, eventBoard(eventId), lastPlace);
    await lockPlayers(
      tx,
      leaders.map(({ playerId }) => playerId),
    );
    for (const prize of prizes) {
      const winner = leaders[prize.rank - 1];
      if (winner) await award(services, tx, prize, winner);
    }
    await tx.event.update({ where: { id: eventId }, data: { finalAt: now } });
    await audit(services, tx, { ...attribution, action: 'finalise', subject: `event ${eventId}` });
  });
}

function askForReview(services: Services, event: Event, finalisesItself: boolean): Promise<void> {
  return services.db.$transaction(async (tx) => {
    const { count } = await tx.event.updateMany({
      where: { id: event.id, closedAt: null },
      data: { closedAt: services.clock.now() },
    });
    if (count === 1)
      await queueMail(services, tx, reviewLetter(services.config, event, finalisesItself));
  });
}

/** Whether the server suspects a run that would win a prize. A player's report holds nothing up. */
async function isInDoubt({ db }: Services, event: Event & { prizes: Prize[] }): Promise<boolean> {
  const winners = await leadersOf(db, eventBoard(event.id), event.prizes.length);
  const runId = { in: winners.flatMap((winner) => winner.runId ?? []) };
  return (await db.suspicion.count({ where: { runId, kind: 'near_copy', settledAt: null } })) > 0;
}

/** The job. It looks at the clock rather than at a timer, so a stopped server catches up. */
export async function closeEvents(services: Services): Promise<void> {
  const open = { endsAt: { gt: services.clock.now() }, game: { installed: true } };
  for (const event of await services.db.event.findMany({ where: open, include: { game: true } })) {
    await followRules(services, event);
  }

  const now = services.clock.now();
  const where = { endsAt: { lte: now }, finalAt: null };
  for (const event of await services.db.event.findMany({ where, include: { prizes: true } })) {
    const onlyCoins = event.prizes.every(({ item }) => item === null);
    if (!event.closedAt) await askForReview(services, event, onlyCoins);
    const isReviewOver = now >= after(event.endsAt, event.reviewHours * HOUR_MS);
    if (onlyCoins && isReviewOver && !(await isInDoubt(services, event))) {
      await finalise(services, REVIEW_IS_OVER, event.id);
    }
  }
}
