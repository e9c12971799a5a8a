import { describeConformance } from '@playloft/engine/conformance';
import { range, sum } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { checkGrading } from '../../studio/grading';
import { bot } from './bot';
import golden from './golden.json';
import {
  cardsOf,
  FRACTION_HANDS,
  handsFor,
  isWhole,
  type Join,
  joined,
  nextJoin,
  waysFrom,
} from './hands';
import { game } from './index';
import type { State } from './state';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  setups: [{ level: 20, options: { look: 'blue' } }],
});

it.runIf(process.env.LONG_TESTS)(
  'solves 1,362 of the 1,820 hands of four cards from 1 to 13',
  () => {
    const longer = (hands: number[][]) =>
      hands.flatMap((hand) =>
        range(14).flatMap((card) => (card >= (hand.at(-1) ?? 1) ? [[...hand, card]] : [])),
      );
    const hands = range(4).reduce(longer, [[]]);
    expect([hands.length, hands.filter((hand) => nextJoin(cardsOf(hand))).length]).toEqual([
      1820, 1362,
    ]);
  },
);

it('has hands that a fraction solves, and whole numbers do not', () => {
  for (const cards of FRACTION_HANDS.map(cardsOf))
    expect([[...waysFrom(cards, isWhole)], nextJoin(cards) !== undefined]).toEqual([[], true]);
});

it('keeps fractions exact: 8 ÷ (3 − 8 ÷ 3)', () => {
  const joins: Join[] = [
    { from: 2, operation: '÷', to: 1 },
    { from: 0, operation: '−', to: 1 },
    { from: 3, operation: '÷', to: 1 },
  ];
  const cards = joins.reduce<State['cards']>(
    (before, join) => joined(before, join) ?? [],
    cardsOf([3, 3, 8, 8]),
  );
  expect(cards).toEqual([null, [24, 1], null, null]);
});

checkGrading(
  'hands with fewer answers',
  [1, 15],
  (level, rng) => -sum(handsFor(level, rng).map((hand) => [...waysFrom(cardsOf(hand))].length)),
);
