/** The course of a match, from its first seat to its end. Each step gives a new match, and writes nothing. */
import { placesBy, TICKS_PER_SECOND } from '@playloft/engine/rules';
import { SECOND_MS } from '../../../platform/clock';
import type { Judged } from '../../../platform/referees';
import { agendaOf, freshManner, heardFrom, leftMsOf, passTurn, pressClock } from './clocks';
import {
  type Departure,
  type Ending,
  isPerson,
  type Match,
  type PlayedMove,
  type Seat,
  withManner,
} from './match';

const MOST_MOVES = 5000;
const STAND_IN = 'medium';

export function startIfFull(match: Match, nowMs: number): Match {
  if (match.seats.length < match.size) return match;
  return passTurn({ ...match, status: 'playing' }, nowMs);
}

export function withSeat(match: Match, seat: Seat, nowMs: number): Match {
  const others = match.seats.filter((other) => other.seat !== seat.seat);
  const seats = [...others, seat].sort((one, other) => one.seat - other.seat);
  const seated = withManner({ ...match, seats }, seat.seat, freshManner(match.clock));
  return startIfFull(heardFrom(seated, seat, nowMs), nowMs);
}

export function withoutSeat(match: Match, seat: number): Match {
  return { ...match, seats: match.seats.filter((other) => other.seat !== seat) };
}

/** Whoever left comes last, however well a computer played on for her. No `places` is no result. */
export function ended(match: Match, ending: Ending, nowMs: number, places?: number[]): Match {
  const merits = match.seats.map(({ seat, departure }) =>
    departure ? -Infinity : -(places?.[seat] ?? 0),
  );
  const finalPlaces = places && placesBy(merits);
  return {
    ...match,
    status: 'over',
    ending,
    seats: match.seats.map((seat, index) => ({ ...seat, place: finalPlaces?.[index] ?? null })),
    manners: match.manners.map((manner) => ({
      ...manner,
      leftMs: leftMsOf(manner, nowMs),
      turn: null,
      offersDraw: false,
    })),
  };
}

export function allEqual({ seats }: Match): number[] {
  return seats.map(() => 1);
}

/** At a table for three or more a computer plays on, for as long as a person is left to play with. */
export function departed(match: Match, leaver: Seat, departure: Departure, nowMs: number): Match {
  if (match.status === 'open') {
    const freed = withoutSeat(match, leaver.seat);
    const isDeserted = match.origin === 'quick' && !freed.seats.some(isPerson);
    return isDeserted ? ended(freed, 'expired', nowMs) : freed;
  }
  const goesOn = match.size > 2 && match.seats.some((seat) => seat !== leaver && isPerson(seat));
  const seats = match.seats.map((seat): Seat =>
    seat === leaver ? { ...seat, departure, computer: goesOn ? STAND_IN : null } : seat,
  );
  const left = { ...match, seats };
  return goesOn ? left : ended(left, 'forfeit', nowMs, allEqual(match));
}

/** The match once every clock that has run out has been called, each at the time that it did. */
export function withTimeCalled(match: Match, nowMs: number): Match {
  const due = agendaOf(match).find(({ kind }) => kind !== 'computer');
  if (!due || due.kind === 'computer' || due.atMs > nowMs) return match;
  if (due.kind === 'expiry') return ended(match, 'expired', due.atMs);
  return withTimeCalled(departed(match, due.seat, due.kind, due.atMs), nowMs);
}

function endedByPlay(match: Match, nowMs: number): Match {
  const { places } = match.position;
  if (places) return ended(match, 'played', nowMs, places);
  return match.moveCount < MOST_MOVES ? match : ended(match, 'too_long', nowMs, allEqual(match));
}

export function moved(
  match: Match,
  mover: Seat,
  { move, position, ticks, films }: Judged,
  { nowMs, movesSeen }: { nowMs: number; movesSeen: number },
): { next: Match; move: PlayedMove } {
  const number = match.moveCount;
  // To move is to decline the others' offers of a draw.
  const manners = pressClock(match, mover, nowMs).manners.map((manner, seat) =>
    seat === mover.seat ? manner : { ...manner, offersDraw: false },
  );
  // Nobody's clock runs while the balls roll.
  const shownMs = nowMs + Math.round((SECOND_MS * ticks) / TICKS_PER_SECOND);
  const played = { ...match, manners, position, moveCount: number + 1 };
  const next = endedByPlay(passTurn(played, shownMs), nowMs);
  const aftermath = { films, revision: match.revision + 1, manners: next.manners };
  return { next, move: { number, seat: mover.seat, movesSeen, move, aftermath } };
}
