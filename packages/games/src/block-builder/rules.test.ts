import { describeWorld } from '@playloft/engine/conformance';
import { autoplay, createRun, range } from '@playloft/engine/rules';
import { scoreOf, stepSeconds } from '@playloft/engine/testing';
import { expect, it } from 'vitest';
import { AIR, codeOf } from './blocks';
import { bot } from './bot';
import { cellsOf } from './builder';
import golden from './golden.json';
import { game } from './index';
import { blockAt, MEADOW, SIDE } from './island';
import { neighboursOf, rules } from './rules';
import { TUNE } from './view/noises';

const FIRST_VERSION = {
  columns: range(SIDE * SIDE).map((plot) => (plot === 0 ? [4, 12] : [4])),
  builder: { x: 15.5, y: 3, z: 27.5, rise: 1, walk: 16, facing: 90, lift: 0, isFlying: false },
  pockets: [7, 8, 9, 10, 12],
  held: 7,
  beds: [{ x: 0, y: 1, z: 0, guest: 0 }],
  history: [{ x: 0, y: 1, z: 0, block: 0 }],
  laid: 1,
  crystals: 0,
  clock: 600,
};

describeWorld(game, { bot, golden, released: { 1: FIRST_VERSION } });

const SETUP = { seed: 1, level: 1, options: {} };

it('brings a neighbour to a cottage, who leaves with the bed and returns on an undo', () => {
  const run = autoplay(rules, bot, SETUP, ({ ticks }) => ticks > 2200);
  expect(run.play({ x: MEADOW.x + 4, y: MEADOW.y, z: MEADOW.z, block: AIR })).toBe(true);
  expect(neighboursOf(run.state)).toBe(0);
  run.play({ do: 'undo' });
  expect(neighboursOf(run.state)).toBe(1);
});

it('lays no block where she stands', () => {
  expect(
    createRun(rules, SETUP).play({
      x: MEADOW.x - 5,
      y: MEADOW.y,
      z: MEADOW.z,
      block: codeOf('stone'),
    }),
  ).toBe(false);
});

it('never lets her into a block, and floats her at sea', () => {
  const run = createRun(rules, SETUP);
  const { builder, columns } = run.state;
  for (const facing of [350, 180]) {
    run.play({ walk: 0, facing, lift: 0 });
    const buried = range(700).filter(
      () => run.tick() && cellsOf(builder).some(({ x, y, z }) => blockAt(columns, x, y, z) !== AIR),
    );
    expect(buried).toEqual([]);
    expect(builder.y).toBeGreaterThan(2.5);
  }
});

it('has a minute of music', () => {
  expect(scoreOf(TUNE).length * stepSeconds(TUNE)).toBeGreaterThan(60);
});
