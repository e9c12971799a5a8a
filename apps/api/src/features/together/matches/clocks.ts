/** Whose clock is running, and what is due when. */
import { type ClockName, CLOCKS } from '@playloft/contracts';
import { DAY_MS, MINUTE_MS, SECOND_MS } from '../../../platform/clock';
import {
  type Departure,
  isPerson,
  type Manner,
  mannerOf,
  type Match,
  type Seat,
  withManner,
} from './match';

/** On her turn, a person may be silent for this long. */
const ABSENCE_MS = MINUTE_MS;
/** Whoever sent the link may still be in her chat app when her friend comes. */
const FIRST_ABSENCE_MS = 3 * MINUTE_MS;
/** Strangers are not seated with someone who has been silent for this long. */
const QUEUE_ABSENCE_MS = 25 * SECOND_MS;
/** Being heard from is written down only when it gains this much. */
const WORTH_NOTING_MS = 5 * SECOND_MS;
/** A computer waits, so that people can follow the play. */
const COMPUTER_PAUSE_MS = 600;
const OPEN_MS = { live: DAY_MS, daily: 7 * DAY_MS };

export type Due =
  | { atMs: number; kind: 'expiry' }
  | { atMs: number; kind: 'computer' | Exclude<Departure, 'resigned'>; seat: Seat };

export function freshManner(clock: ClockName): Manner {
  const offers = { offersDraw: false, wantsRematch: false, emote: null };
  return { leftMs: CLOCKS[clock].startMs, turn: null, goneMs: 0, ...offers };
}

/** Whether the match is waiting for this person, and will not wait for ever. */
export function mustBeHeard(match: Match, seat: Seat): boolean {
  if (!isPerson(seat) || match.clock === 'daily') return false;
  return match.status === 'open' ? match.origin === 'quick' : mannerOf(match, seat).turn !== null;
}

/** The same match, if this changes too little to be written. */
export function heardFrom(match: Match, seat: Seat, nowMs: number): Match {
  const goneMs = nowMs + (match.status === 'open' ? QUEUE_ABSENCE_MS : ABSENCE_MS);
  const gainMs = goneMs - mannerOf(match, seat).goneMs;
  const isWorthIt = mustBeHeard(match, seat) && gainMs >= WORTH_NOTING_MS;
  return isWorthIt ? withManner(match, seat.seat, { goneMs }) : match;
}

/** Runs the clocks of the seats that are to move, from `sinceMs` for those that were not. */
export function passTurn(match: Match, sinceMs: number): Match {
  const { position, moveCount, size, origin } = match;
  const isOpening = moveCount < size && origin === 'invitation';
  const goneMs = sinceMs + (isOpening ? FIRST_ABSENCE_MS : ABSENCE_MS);
  const manners = match.manners.map((manner, seat) => {
    if (!position.toMove.includes(seat)) return { ...manner, turn: null };
    return manner.turn ? manner : { ...manner, goneMs, turn: { sinceMs, moves: moveCount } };
  });
  return { ...match, manners };
}

export function leftMsOf({ leftMs, turn }: Manner, nowMs: number): number {
  return Math.max(0, leftMs - (turn ? Math.max(0, nowMs - turn.sinceMs) : 0));
}

/** Stops the clock of a seat that has moved. */
export function pressClock(match: Match, seat: Seat, nowMs: number): Match {
  const { gainMs, mostMs } = CLOCKS[match.clock];
  const leftMs = Math.min(mostMs, leftMsOf(mannerOf(match, seat), nowMs) + gainMs);
  return withManner(match, seat.seat, { leftMs, turn: null });
}

function duesOf(match: Match, seat: Seat): Due[] {
  const { turn, leftMs, goneMs } = mannerOf(match, seat);
  const dues: Due[] = mustBeHeard(match, seat) ? [{ atMs: goneMs, kind: 'absent', seat }] : [];
  if (!turn) return dues;
  if (!isPerson(seat)) return [{ atMs: turn.sinceMs + COMPUTER_PAUSE_MS, kind: 'computer', seat }];
  return [{ atMs: turn.sinceMs + leftMs, kind: 'time', seat }, ...dues];
}

/** All that will happen if nobody does anything, the soonest first. */
export function agendaOf(match: Match): Due[] {
  if (match.status === 'over') return [];
  const dues = match.seats.flatMap((seat) => duesOf(match, seat));
  if (match.status === 'open') {
    const openMs = match.clock === 'daily' ? OPEN_MS.daily : OPEN_MS.live;
    dues.push({ atMs: match.createdAt.getTime() - match.downMs + openMs, kind: 'expiry' });
  }
  return dues.sort((one, other) => one.atMs - other.atMs);
}
