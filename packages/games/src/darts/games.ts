/** How each game counts a dart, and where a good player would put the next. */
import { at, range, sum } from '@playloft/engine/rules';
import { BULL, valueOf } from './board';
import { checkoutOf } from './checkouts';
import type { Bed, Discipline, Leg, Side } from './state';

export const CRICKET_NUMBERS = [20, 19, 18, 17, 16, 15, BULL];
export const CLOSED = 3;
const CLOCK = [...range(20).map((index) => index + 1), BULL];

export type Verdict = 'nothing' | 'counts' | 'bust' | 'won';

interface Counting {
  start: number;
  count(side: Side, rival: Side, bed: Bed): Verdict;
  advice(side: Side, rival: Side): Bed;
  /** The higher is ahead, when a leg runs out of visits. */
  standing(side: Side): number;
}

function countingDown(start: number): Counting {
  return {
    start,
    count(side, _rival, bed) {
      side.count -= valueOf(bed);
      if (side.count === 0 && bed.times === 2) return 'won';
      if (side.count < 2) return 'bust';
      return bed.times > 0 ? 'counts' : 'nothing';
    },
    advice: ({ count }) => checkoutOf(count)?.[0] ?? { number: 20, times: 3 },
    standing: ({ count }) => start - count,
  };
}

const cricket: Counting = {
  start: 0,
  count(side, rival, { number, times }) {
    const row = CRICKET_NUMBERS.indexOf(number);
    if (row < 0) return 'nothing';
    const closing = Math.min(times, CLOSED - at(side.marks, row));
    const points = at(rival.marks, row) < CLOSED ? (times - closing) * number : 0;
    side.marks[row] = at(side.marks, row) + closing;
    side.count += points;
    if (side.count >= rival.count && side.marks.every((marks) => marks === CLOSED)) return 'won';
    return closing + points > 0 ? 'counts' : 'nothing';
  },
  advice(side, rival) {
    const scoring = side.marks.findIndex(
      (marks, row) => marks === CLOSED && at(rival.marks, row) < CLOSED,
    );
    const open = side.marks.findIndex((marks) => marks < CLOSED);
    const number =
      CRICKET_NUMBERS[side.count < rival.count && scoring >= 0 ? scoring : open] ?? BULL;
    return { number, times: number === BULL ? 2 : 3 };
  },
  standing: ({ count, marks }) => count + 20 * sum(marks),
};

const clock: Counting = {
  start: 0,
  count(side, _rival, { number, times }) {
    if (number !== CLOCK[side.count]) return 'nothing';
    if (number === BULL) side.count = CLOCK.length;
    else side.count = Math.min(side.count + times, CLOCK.length - 1);
    return number === BULL ? 'won' : 'counts';
  },
  advice({ count }) {
    const number = CLOCK[count] ?? BULL;
    return { number, times: number === BULL ? 2 : 1 };
  },
  standing: ({ count }) => count,
};

export const GAMES: Record<Discipline, Counting> = {
  501: countingDown(501),
  301: countingDown(301),
  cricket,
  clock,
};

export function isCountdown(game: Discipline): boolean {
  return GAMES[game].start > 0;
}

export function adviceFor({ game, sides, seat }: Leg): Bed {
  return GAMES[game].advice(at(sides, seat), at(sides, 1 - seat));
}
