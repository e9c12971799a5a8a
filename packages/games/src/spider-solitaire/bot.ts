/** Tidies the table one move at a time, by what shows, and deals when it can do no better. */
import { at, maxBy, sum } from '@playloft/engine/rules';
import { rankOf } from '../kits/cards/deck';
import {
  afterShift,
  legalShifts,
  type PatienceMove,
  pendingShift,
  type Shift,
  topOf,
} from '../kits/patience/patience';
import { COLUMNS, follows, laws, mustFillGap, type State, STOCK } from './rules';

/** `loose` rewards using a gap to part cards that do not belong together. */
const WORTH = { sameSuit: 10, inOrder: 6, hidden: -8, loose: 1 };

function tidiness(state: State): number {
  return sum(
    COLUMNS.map((pile) => {
      const hidden = at(state.hidden, pile);
      const cards = at(state.piles, pile).slice(hidden);
      const links = cards.slice(1).map((card, index) => {
        const under = at(cards, index);
        return follows(card, under)
          ? WORTH.sameSuit
          : rankOf(card) === rankOf(under) - 1
            ? WORTH.inOrder
            : 0;
      });
      return sum(links) + WORTH.hidden * hidden + (cards.length > 0 ? WORTH.loose : 0);
    }),
  );
}

function gainOf(state: State, shift: Shift): number {
  return tidiness(afterShift(state, shift)) - tidiness(state);
}

function improvement(state: State): Shift | undefined {
  const shifts = legalShifts(laws, state);
  const rankMoved = ({ from, count }: Shift): number =>
    rankOf(at(state.piles, from).at(-count) ?? 0);
  // A column must be filled before a deal, so emptying one early would only go in circles.
  const emptiesEarly = (shift: Shift): boolean =>
    topOf(state, STOCK) !== undefined &&
    shift.count === at(state.piles, shift.from).length &&
    sum(COLUMNS.map((pile) => at(state.hidden, pile))) === 0;
  const better = shifts.filter((shift) => gainOf(state, shift) > 0 && !emptiesEarly(shift));
  return maxBy(better, (shift) => gainOf(state, shift) + rankMoved(shift));
}

/** Nothing would tidy the table, and there is no gap to work with. */
export function isExhausted(state: State): boolean {
  return !improvement(state) && COLUMNS.every((pile) => topOf(state, pile) !== undefined);
}

export function bot(state: State): PatienceMove | undefined {
  if (pendingShift(laws, state)) return undefined;
  const shift = improvement(state);
  if (shift) return shift;
  if (topOf(state, STOCK) === undefined) return { act: 'stop' };
  const fillers = legalShifts(laws, state).filter(
    ({ from, to, count }) => topOf(state, to) === undefined && count < at(state.piles, from).length,
  );
  const filler = mustFillGap(state) ? maxBy(fillers, (one) => gainOf(state, one)) : undefined;
  return filler ?? { act: 'draw' };
}
