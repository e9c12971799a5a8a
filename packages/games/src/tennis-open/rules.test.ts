import { describeConformance } from '@playloft/engine/conformance';
import { autoplay, createRng, createRun, range, resolveSetup } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import { isInBox } from './court';
import golden from './golden.json';
import { game } from './index';
import { addPoint, serverOf, winnerOf } from './scoring';
import { strike } from './strokes';

describeConformance(game, {
  bot,
  golden,
  setups: [{ level: 8 }, { level: 20, options: { athlete: 'sol' } }],
});

function scored(points: string, games = [0, 0]) {
  const score = { games, points: [0, 0], length: 'set' as const };
  for (const seat of points) addPoint(score, Number(seat));
  return score;
}

it('plays a game on from deuce until one is two clear', () => {
  expect(scored('0000').games).toEqual([1, 0]);
  expect(scored('000111010').games).toEqual([0, 0]);
  expect(scored('0001110111').games).toEqual([0, 1]);
});

it('needs two clear games for a set, or a tie-break to seven', () => {
  expect(
    [
      [6, 4],
      [6, 5],
      [5, 7],
    ].map((games) => winnerOf(scored('', games))),
  ).toEqual([0, undefined, 1]);
  expect(['000000', '0000000'].map((points) => winnerOf(scored(points, [6, 6])))).toEqual([
    undefined,
    0,
  ]);
});

it('changes server after the first point of a tie-break, and then after every two', () => {
  expect(range(6).map((count) => serverOf(scored('010101'.slice(0, count), [6, 6])))).toEqual([
    0, 1, 1, 0, 0, 1,
  ]);
});

it('takes a serve only in the box across the court', () => {
  expect(
    [
      [-2, 5],
      [2, 5],
      [-2, 7],
    ].map(([x, z]) => isInBox({ x, y: 0, z }, -1)),
  ).toEqual([true, false, false]);
});

it('keeps the final’s hardest ball above the ground', () => {
  const strays: number[] = [];
  autoplay(
    game.rules,
    bot,
    { ...resolveSetup(game.meta, { level: 20 }), seed: 1 } as never,
    ({ state, ticks }) => {
      if (state.ball.y < 0) strays.push(ticks);
      return ticks > 4000;
    },
  );
  expect(strays).toEqual([]);
});

it('lets the wind of the last cup carry a drive, one way in one game and back in the next', () => {
  const landingAt = (level: number, games: number): number => {
    const { state } = createRun(game.rules, {
      ...resolveSetup(game.meta, { level }),
      seed: 1,
    } as never);
    state.games[0] = games;
    strike(state, 0, 'drive', 1, { rng: createRng(1), cue() {} });
    return state.rally.landing.x;
  };
  expect(landingAt(16, 0) - landingAt(16, 1)).toBeCloseTo(1.2);
  expect(landingAt(1, 0)).toBe(landingAt(1, 1));
});
