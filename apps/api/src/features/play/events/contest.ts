/** An event's part in the path of a run. */
import { playedMs, ranNonstop } from '@playloft/engine/rules';
import { t } from '../../../messages';
import { SECOND_MS } from '../../../platform/clock';
import { type Event, Prisma, type Transaction } from '../../../platform/database/client';
import { refusal } from '../../../platform/failure';
import type { Contest } from '../runs/plugins';
import { setupOf } from '../../../platform/recordings';
import type { VerifiedRun } from '../runs/verify';
import { followRules } from './ending';
import { DISQUALIFIED, findEntrant, join } from './entrants';
import { liveAt, lockEvent } from './events';

const MOST_SLOWDOWN = 1.35;
const GRACE_MS = 30 * SECOND_MS;

/** Slow motion makes a game easy. Thinking is free in one that stops to wait for the player. */
function wasSlowed({ recording, replayed, elapsedMs }: VerifiedRun): boolean {
  return ranNonstop(replayed) && elapsedMs > MOST_SLOWDOWN * playedMs(recording) + GRACE_MS;
}

async function whyMissed(
  tx: Transaction,
  event: Event,
  run: VerifiedRun,
): Promise<string | undefined> {
  if (event.finalAt || run.arrivedAt >= event.endsAt)
    return t('The event ended before this run arrived');
  if (event.rulesVersion !== run.ticket.rulesVersion)
    return t('The event is played by other rules');
  if ((await findEntrant(tx, event.id, run.ticket.playerId))?.disqualified) return DISQUALIFIED;
  // An only try is not lost to an interruption.
  return !event.firstTryOnly && wasSlowed(run)
    ? t('This run was paused or delayed for too long')
    : undefined;
}

export const eventContest: Contest = {
  flag: 'event',

  async enter(context, game, { event_id }) {
    const live = await context.db.event.findFirst({
      where: { ...liveAt(context.clock.now()), gameId: game.id, id: event_id ?? Prisma.skip },
      orderBy: [{ startsAt: 'asc' }, { id: 'asc' }],
    });
    if (!live) throw refusal(t('{game} has no live event', { game: game.name }));
    const event = await followRules(context, { ...live, game });
    await join(context, event, context.player.id);
    const { id: eventId, endsAt: sealedUntil, firstTryOnly } = event;
    return { ...setupOf(event), eventId, challengeDay: null, sealedUntil, firstTryOnly };
  },

  async admit(tx, run) {
    if (!run.ticket.eventId) return {};
    const event = await lockEvent(tx, run.ticket.eventId, 'shared');
    return { missed: await whyMissed(tx, event, run), isUntimed: !event.tiesByTime };
  },
};
