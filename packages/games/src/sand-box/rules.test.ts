import { describeWorld } from '@playloft/engine/conformance';
import { createRng, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import { flow } from './flow';
import golden from './golden.json';
import { game } from './index';
import {
  AIR,
  CORN,
  FLOWER,
  GLASS,
  LAVA,
  OIL,
  POPCORN,
  SAND,
  SEED,
  SIDE,
  SOIL,
  STONE,
  WATER,
} from './matter';
import released from './released.json';

describeWorld(game, { bot, golden, released });

/** Layers, from the floor of the jar upwards, and what is there after a while. */
function after(steps: number, ...layers: number[]): number[] {
  const cells = range(SIDE * SIDE).map((cell) => layers[SIDE - 1 - Math.floor(cell / SIDE)] ?? AIR);
  const rng = createRng(1);
  for (const _ of range(steps)) flow(cells, rng, () => {});
  return cells;
}

it('settles sand under water under oil, and loses none', () => {
  const cells = after(60, OIL, WATER, SAND);
  const counts = [SAND, WATER, OIL].map((matter) => cells.filter((one) => one === matter).length);
  expect(counts).toEqual([SIDE, SIDE, SIDE]);
  expect(new Set(cells.slice(-SIDE))).toEqual(new Set([SAND]));
});

it.each([
  ['flowers', [SOIL, SEED], FLOWER],
  ['stone', [LAVA, WATER], STONE],
  ['popcorn', [LAVA, CORN], POPCORN],
  ['glass', [SAND, LAVA], GLASS],
])('makes %s', (_name, layers, made) => expect(after(50, ...layers)).toContain(made));
