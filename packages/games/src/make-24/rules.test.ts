import { describeConformance } from '@playloft/engine/conformance';
import { createRng, createRun, range, sum } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { checkGrading } from '../../studio/grading';
import { longestLull } from '../kits/arcade/testing';
import { bot } from './bot';
import golden from './golden.json';
import {
  cardsOf,
  FRACTION_HANDS,
  handsFor,
  isWhole,
  type Join,
  joined,
  LEVEL_COUNT,
  nextJoin,
  PLAIN,
  waysFrom,
} from './hands';
import { game } from './index';
import type { State } from './state';
import { lessonFor } from './view/lesson';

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
    expect([hands.length, hands.filter((hand) => nextJoin(cardsOf(hand), PLAIN)).length]).toEqual([
      1820, 1362,
    ]);
  },
);

it('has hands that a fraction solves, and whole numbers do not', () => {
  for (const cards of FRACTION_HANDS.map(cardsOf))
    expect([[...waysFrom(cards, PLAIN, isWhole)], nextJoin(cards, PLAIN) !== undefined]).toEqual([
      [],
      true,
    ]);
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
  (level, rng) =>
    -sum(handsFor(level, rng).map((hand) => [...waysFrom(cardsOf(hand.numbers), hand)].length)),
);

it('brings something new at least every five levels', () => {
  const lull = longestLull(LEVEL_COUNT, (level) => {
    if (level % 4 !== 0 || level === LEVEL_COUNT) return [];
    return handsFor(level, createRng(level)).map((hand) => lessonFor(hand)?.replace(/[\d+×]/g, ''));
  });
  expect(lull).toBeLessThanOrEqual(5);
});

it('refuses the operation that has vanished', () => {
  const run = createRun(game.rules, { seed: 1, level: 8, options: { look: 'blue' } });
  const operation = run.state.hands[0]?.vanished;
  expect(operation && run.play({ from: 0, operation, to: 1 })).toBe(false);
});
