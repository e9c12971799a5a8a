import { describeConformance } from '@playloft/engine/conformance';
import { autoplay, createRng, createRun, range, resolveSetup } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { placeAfter } from '../kits/cups/flight';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { rules } from './rules';
import { FULL, launch, SAFE_LIFT } from './strokes';
import { FLOOR, NET_HEIGHT, serverOf, winnerOf } from './table';

describeConformance(game, {
  bot,
  golden,
  setups: [{ level: 8 }, { level: 13 }, { level: 20, options: { athlete: 'sol' } }],
});

it('changes server every two points, and every point from ten all', () => {
  expect(
    [
      [0, 0],
      [1, 0],
      [1, 1],
      [3, 1],
      [10, 10],
      [11, 10],
      [11, 11],
    ].map(serverOf),
  ).toEqual([0, 0, 1, 0, 0, 1, 0]);
});

it('is won at eleven, by two', () => {
  expect(
    [
      [11, 9],
      [11, 10],
      [12, 14],
      [10, 0],
    ].map(winnerOf),
  ).toEqual([0, undefined, 1, undefined]);
});

it('nets a hard drive off back spin far more often than a gentle lift', () => {
  const netted = (pace: number) =>
    range(40).filter((seed) => {
      const { state } = createRun(rules, { seed, level: 1, options: { athlete: 'jo' } });
      Object.assign(state.rally, {
        strokes: 2,
        stroke: { aim: 0, pace: 5, bend: 0, isChop: true },
      });
      state.ball.y = 0.15;
      launch(state, 0, { aim: 0, pace, bend: 0, isChop: false }, 1, createRng(seed));
      return placeAfter(state.ball, -state.ball.z / state.ball.velocity.z).y < NET_HEIGHT;
    }).length;
  expect([netted(SAFE_LIFT), netted(FULL) > 25]).toEqual([0, true]);
});

it('keeps the final’s hardest ball above the floor', () => {
  const strays: number[] = [];
  autoplay(
    game.rules,
    bot,
    { ...resolveSetup(game.meta, { level: 20 }), seed: 1 } as never,
    ({ state, ticks }) => {
      if (state.ball.y < FLOOR) strays.push(ticks);
      return ticks > 4000;
    },
  );
  expect(strays).toEqual([]);
});
