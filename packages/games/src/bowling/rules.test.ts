import { describeConformance, describeMatch } from '@playloft/engine/conformance';
import { createRng, createRun, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { GAMES } from './lanes';
import { match, type Move } from './match';
import { deliveryOf, opponent } from './opponent';
import { rivalAt, RIVALS } from './rivals';
import { isFrameDone, marksOf, tenPinTotals } from './sheet';

describeConformance(game, { bot, golden, setups: [{ level: 16 }] });

describeMatch(game, match, {
  opponent,
  hidden: 'nothing',
  matchesForStrength: 30,
  setup: { level: 3 },
});

const nine = (balls: number[]): number[][] => range(9).map(() => balls);

it.each([
  ['twelve strikes', [...nine([10]), [10, 10, 10]], 300],
  ['all spares of five', [...nine([5, 5]), [5, 5, 5]], 150],
  ['nine and a miss in each frame', [...nine([9, 0]), [9, 0]], 90],
  [
    'strikes and spares by turns',
    [...range(9).map((frame) => (frame % 2 ? [5, 5] : [10])), [5, 5, 10]],
    200,
  ],
])('scores %s', (_, sheet, total) => {
  expect(tenPinTotals(sheet).at(-1)).toBe(total);
});

it('gives a third ball in the tenth only after a strike or a spare', () => {
  expect(
    [
      [10, 0],
      [4, 6],
      [4, 5],
    ].map((balls) => isFrameDone(balls, 9)),
  ).toEqual([false, false, true]);
  expect(marksOf([0, 10, 10], 10)).toEqual(['–', '/', 'X']);
});

function lane() {
  const run = createRun(game.rules, {
    seed: 1,
    level: 1,
    options: { opponent: 'friend', ball: 'blueberry' },
  });
  const bowl = (move: Move): number => {
    let x = 0;
    run.play(move);
    for (; run.state.ball; run.tick()) if (run.state.ball.y < 38) x = run.state.ball.x;
    return x;
  };
  return { run, bowl };
}

it('hooks the same ball further once the butter has worn', () => {
  const { bowl } = lane();
  const [first = 0, , , fourth = 0] = range(4).map(() =>
    bowl({ place: 50, aim: 0, power: 60, bend: -70 }),
  );
  expect(fourth).toBeLessThan(first - 0.1);
});

it('fells nothing from the gutter', () => {
  const { run, bowl } = lane();
  bowl({ place: 100, aim: 100, power: 100, bend: -100 });
  expect(run.state.sheets).toEqual([[[0]], []]);
});

it('has rivals who each bowl in a way of their own', () => {
  const state = match.start(createRng(1), {
    seats: 2,
    level: 1,
    options: { opponent: 'medium', ball: 'melon' },
  });
  const deliveries = RIVALS.map((style) => deliveryOf(state, 'medium', style, createRng(1)));
  expect(deliveries.slice(0, 3).map(({ bend, power }) => [Math.abs(bend), power])).toEqual([
    [0, 45],
    [85, 60],
    [40, 98],
  ]);
  const tenPins = GAMES.flatMap(({ racks }, index) => (racks ? [] : rivalAt(index + 1)));
  expect(new Set(tenPins).size).toBe(RIVALS.length);
});
