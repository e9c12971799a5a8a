import { describeConformance, describeMatch } from '@playloft/engine/conformance';
import { createRun, range, sum } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bedAt, middleOf, NUMBERS, valueOf } from './board';
import { bot } from './bot';
import { checkoutOf } from './checkouts';
import golden from './golden.json';
import { game } from './index';
import { match } from './match';
import { opponent } from './opponent';
import { rules } from './rules';
import type { Options } from './state';

describeConformance(game, {
  bot,
  golden,

  setups: [
    { options: { game: 'cricket' }, level: 9 },
    { options: { game: 'clock', company: 'friend' } },
  ],
});
describeMatch(game, match, { opponent, hidden: 'nothing', matchesForStrength: 30 });

function throwAt(options: Partial<Options>, beds: [number, number][], count?: number) {
  const run = createRun(rules, {
    seed: 1,
    level: 1,
    options: { game: '501', company: 'friend', flights: 'gull', ...options },
  });
  if (count) run.state.countBefore = run.state.sides[0].count = count;
  for (const [number, times] of beds) {
    const { x, y } = middleOf({ number, times });
    run.play({ x: Math.round(x), y: Math.round(y) });
    while (run.tick());
  }
  return run;
}

it('finishes from 170 at most, and from all below but the seven bogey numbers', () => {
  const none = range(181).filter((left) => left > 1 && !checkoutOf(left));
  expect(none).toEqual([159, 162, 163, 165, 166, 168, 169, ...range(10).map((over) => 171 + over)]);
  for (const left of range(171)) {
    const route = checkoutOf(left);
    if (route)
      expect([sum(route.map(valueOf)), route.at(-1)!.times, route.length <= 3]).toEqual([
        left,
        2,
        true,
      ]);
  }
});

it('scores the middle of every bed as that bed', () => {
  const beds = NUMBERS.flatMap((number) => [1, 2, 3].map((times) => ({ number, times })));
  expect(beds.map((bed) => bedAt(middleOf(bed)))).toEqual(beds);
});

it('wins only on a double, and puts a bust visit back', () => {
  expect(throwAt({}, [[20, 2]], 40).status().phase).toBe('won');
  expect(
    throwAt(
      {},
      [
        [20, 1],
        [20, 1],
      ],
      40,
    ).state,
  ).toMatchObject({ seat: 1, sides: [{ count: 40 }, {}] });
  expect(throwAt({}, [[19, 1]], 20).state.sides[0].count).toBe(20);
});

it('scores in cricket only on a number that the rival has left open', () => {
  const twenties: [number, number][] = [
    [20, 3],
    [20, 1],
    [1, 1],
  ];
  expect(
    throwAt({ game: 'cricket' }, [...twenties, ...twenties]).state.sides.map(({ count }) => count),
  ).toEqual([20, 0]);
});

it('skips round the clock on a treble', () => {
  expect(
    throwAt({ game: 'clock' }, [
      [1, 3],
      [2, 1],
      [4, 1],
    ]).state.sides[0].count,
  ).toBe(4);
});
