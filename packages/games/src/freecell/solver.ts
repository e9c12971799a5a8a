/** A best-first search for a win. It gives hints, and is no part of the rules. */
import { at } from '@playloft/engine/rules';
import { type Card, DECK_SIZE, KING, rankOf } from '../kits/cards/deck';
import { cardsHome } from '../kits/patience/foundations';
import {
  afterShift,
  alternates,
  applyShift,
  legalShifts,
  type Shift,
  topOf,
} from '../kits/patience/patience';
import { CELLS, COLUMNS, FOUNDATIONS, laws, type State } from './laws';

interface Step {
  state: State;
  shift?: Shift;
  previous?: Step;
  depth: number;
}

const MOST_POSITIONS = 20_000;

export function keyOf({ piles }: State): string {
  return piles.map((cards) => String.fromCharCode(...cards)).join('~');
}

/** The same for positions that differ only in the order of their cells or columns. */
function shapeOf({ piles }: State): string {
  return (
    COLUMNS.map((pile) => String.fromCharCode(...at(piles, pile)))
      .sort()
      .join('~') +
    CELLS.flatMap((pile) => at(piles, pile))
      .sort((a, b) => a - b)
      .join()
  );
}

/** Cards still out, cards that bury a lower one, and cells in use. */
function disorder(state: State): number {
  let total = 3 * (DECK_SIZE - cardsHome(state, FOUNDATIONS));
  for (const pile of COLUMNS) {
    let lowest = KING + 1;
    let under: Card | undefined;
    for (const card of at(state.piles, pile)) {
      if (rankOf(card) > lowest) total += 5;
      if (under === undefined || !alternates(card, under)) total += 1;
      lowest = Math.min(lowest, rankOf(card));
      under = card;
    }
  }
  return total + 6 * CELLS.filter((cell) => topOf(state, cell) !== undefined).length;
}

function settled(state: State): State {
  for (let shift = laws.automatic(state); shift; shift = laws.automatic(state))
    applyShift(state, shift);
  return state;
}

function worthTrying(state: State): Shift[] {
  const isEmpty = (pile: number): boolean => topOf(state, pile) === undefined;
  const firstGaps = [CELLS, FOUNDATIONS, COLUMNS].map((piles) => piles.find(isEmpty));
  return legalShifts(laws, state).filter(({ to }) => !isEmpty(to) || firstGaps.includes(to));
}

/** The move to make in each position on the way to a win. Empty when none was found. */
export function solve(start: State): Map<string, Shift> {
  const seen = new Set([shapeOf(start)]);
  const byCost: Step[][] = [[{ state: start, depth: 0 }]];
  const cheapest = (): Step | undefined => byCost.find((steps) => steps?.length)?.pop();
  let step = cheapest();
  for (; step && !laws.isWon(step.state) && seen.size < MOST_POSITIONS; step = cheapest()) {
    for (const shift of worthTrying(step.state)) {
      const state = settled(afterShift(step.state, shift));
      const shape = shapeOf(state);
      if (seen.has(shape)) continue;
      seen.add(shape);
      (byCost[3 * disorder(state) + step.depth] ??= []).push({
        state,
        shift,
        previous: step,
        depth: step.depth + 1,
      });
    }
  }
  const plan = new Map<string, Shift>();
  if (!step || !laws.isWon(step.state)) return plan;
  for (; step.previous && step.shift; step = step.previous)
    plan.set(keyOf(step.previous.state), step.shift);
  return plan;
}
