/**
 * The one way in which a match changes: read it, call time, decide, and write over the revision that
 * was read. Whoever loses that race decides again, so nothing is locked while the rules run.
 */
import { matchPath } from '@playloft/contracts';
import type { Transaction } from '../../../platform/database/client';
import { busy } from '../../../platform/failure';
import { nameOf } from '../rooms/people';
import { type Hall, tell } from '../rooms/plugins';
import { withTimeCalled } from './course';
import { isPerson, mannerOf, type Match, type PlayedMove } from './match';
import { rated } from './ratings';
import { getMatch, replaceSeats, updateMatch, updateMatches } from './store';

export interface Change {
  next: Match;
  move?: PlayedMove;
  /** Written in the same transaction. */
  also?: (tx: Transaction) => Promise<void>;
}

/** `nowMs` is by the site's clock. To change nothing, give the same match as `next`. */
export type Decide = (match: Match, nowMs: number) => Change | Promise<Change>;

const MOST_TRIES = 20;

function hasJustEnded(before: Match, after: Match): boolean {
  return before.status === 'playing' && after.status === 'over';
}

async function write(hall: Hall, before: Match, change: Change): Promise<Match | undefined> {
  const { db, clock } = hall;
  const { move, also } = change;
  const next = { ...change.next, revision: before.revision + 1 };
  const update = { match: next, move, now: clock.now() };
  if (next.seats === before.seats && !also)
    return (await updateMatch(db, update)) ? next : undefined;

  return db.$transaction(async (tx) => {
    if (!(await updateMatches(tx, [update])).has(update)) return undefined;
    const settled = hasJustEnded(before, next) ? await rated(tx, next, clock.now()) : next;
    await replaceSeats(tx, settled);
    await also?.(tx);
    return settled;
  });
}

/** Tells the plugins what a change has brought about. A match that is new has no `before`. */
export async function announce(hall: Hall, before: Match | undefined, after: Match): Promise<void> {
  const { id: matchId, game, seats } = after;
  const occasion = { matchId, game, path: matchPath(matchId) };
  for (const seat of seats) {
    const hadTurn = before?.manners[seat.seat]?.turn;
    if (!seat.playerId || !isPerson(seat) || hadTurn || !mannerOf(after, seat).turn) continue;
    const turn = { ...occasion, playerId: seat.playerId, isSlow: after.clock === 'daily' };
    await tell(hall, hall.plugins.turnBegan, turn);
  }
  if (!before || !hasJustEnded(before, after)) return;
  await tell(hall, hall.plugins.matchEnded, {
    ...occasion,
    isRated: seats.some(({ ratingChange }) => ratingChange !== null),
    moves: after.moveCount,
    seats: seats.map((seat) => ({
      playerId: seat.playerId,
      name: nameOf(seat),
      isComputer: seat.token === null,
      place: seat.place,
    })),
  });
}

export async function changeMatch(hall: Hall, id: string, decide: Decide): Promise<Change> {
  for (let tries = 0; tries < MOST_TRIES; tries += 1) {
    await hall.uptime.settled();
    const match = await getMatch(hall.db, id);
    const nowMs = hall.clock.now().getTime() - match.downMs;
    const called = withTimeCalled(match, nowMs);
    const change = called === match ? await decide(match, nowMs) : { next: called };
    if (change.next === match) return change;
    const next = await write(hall, match, change);
    if (!next) continue;
    const made = { next, move: change.move };
    hall.news.publish(id, made);
    await announce(hall, match, next);
    if (called === match) return made;
  }
  throw busy();
}
