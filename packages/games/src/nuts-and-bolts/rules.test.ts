import { describeConformance } from '@playloft/engine/conformance';
import { autoplay } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { checkGrading } from '../../studio/grading';
import { afterMove, freeIn, isBare, spanOf, swingOf } from './board';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { jamOf, makeBoard } from './levels';
import type { Board } from './state';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  skillSetup: { level: 24 },
  setups: [{ level: 18 }],
});

/** One level plate, with a spare hole above it and an empty one below its left end. */
const BOARD: Board = {
  holes: [1, 5, 7, 10],
  screws: [5, 7],
  plates: [{ bends: [5, 7], eyes: [5, 7], screws: [5, 7] }],
};

it('swings a plate over the hole below its last screw, and off the one that it left', () => {
  expect(freeIn(afterMove(BOARD, 7, 1))).toEqual({ screws: [1, 5], holes: [7] });
});

it('drops a plate with its last screw', () => {
  expect(isBare(afterMove(afterMove(BOARD, 7, 1), 5, 7))).toBe(true);
});

it('leaves a plate balanced on its middle', () => {
  expect(swingOf({ bends: [5, 7], eyes: [5, 6, 7], screws: [6] })).toBe(0);
});

it.each([1, 12, 30])('has door %i cleared in par', (level) => {
  const { state } = autoplay(game.rules, bot, { seed: level, level, options: { look: 'spotted' } });
  expect([isBare(state), state.moves]).toEqual([true, state.par]);
});

it('hangs an elbow with its weight below the screw', () => {
  const [screw, ...others] = spanOf({ bends: [6, 7, 12], eyes: [6, 7, 12], screws: [6] });
  expect(others[0].x + others[1].x).toBeCloseTo(2 * screw.x);
  expect(others.every(({ y }) => y > screw.y)).toBe(true);
});

checkGrading('more care against jams', [1, 10, 28], (level, rng) =>
  jamOf(makeBoard(rng, level), rng),
);
