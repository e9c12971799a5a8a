import { describeConformance } from '@playloft/engine/conformance';
import { at, createRng, createRun, range } from '@playloft/engine/rules';
import { scoreOf, stepSeconds } from '@playloft/engine/testing';
import { expect, it } from 'vitest';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { LEVELS } from './levels';
import { rules } from './rules';
import { type Floor, growTree, isOpen, type Slice, SLICES } from './tree';
import { TUNE } from './view/noises';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  skillSetup: { level: 12 },
  setups: [{ level: 24, options: { bird: 'dodo' } }],
});

const floorOf = (slice: Slice, more: Partial<Floor> = {}): Floor => ({
  slices: range(SLICES).map(() => slice),
  spin: 0,
  isStone: false,
  ...more,
});

function fallOn(floors: Floor[], aim = 15) {
  const run = createRun(rules, { seed: 1, level: 1, options: { bird: 'kiwi' } });
  run.state.floors = [...floors, floorOf('leaf')];
  run.play({ aim });
  for (const _ of range(130)) run.tick();
  return run.state;
}

const SHAFT = range(3).map(() => floorOf('gap'));

it('smashes thorns after a dive of three floors, but not after two, and never stone', () => {
  expect(fallOn([...SHAFT, floorOf('thorn')])).toMatchObject({ floor: 4, hearts: 3 });
  expect(fallOn([...SHAFT.slice(1), floorOf('thorn')])).toMatchObject({ floor: 2, hearts: 2 });
  expect(fallOn([...SHAFT, floorOf('leaf', { isStone: true })]).floor).toBe(3);
});

it('stops at a fence, however fast the tree is turned', () => {
  expect(fallOn([floorOf('leaf', { fence: 3 })], 180).angle).toBeLessThan(90);
});

it('gives every floor a gap and a leaf, and every tree three chicks', () => {
  for (const index of range(LEVELS.length)) {
    const floors = growTree(createRng(index), index + 1);
    expect(
      floors.every(
        ({ slices }) => slices.some((slice) => isOpen(slice, 80)) && slices.includes('leaf'),
      ),
    ).toBe(true);
    expect(floors.filter(({ chick }) => chick !== undefined)).toHaveLength(3);
    expect(at(floors, 0).slices[0]).toBe('leaf');
  }
});

it('has a minute of music', () => {
  expect(scoreOf(TUNE).length * stepSeconds(TUNE)).toBeGreaterThan(60);
});

it('bears her on a moonflower until it furls', () => {
  const run = createRun(rules, { seed: 1, level: 1, options: { bird: 'kiwi' } });
  Object.assign(run.state, { floors: [floorOf('moonflower'), floorOf('leaf')], ticks: 110 });
  run.play({ aim: 15 });
  const floors = range(130).map(() => (run.tick(), run.state.floor));
  expect([floors[70], floors[129]]).toEqual([0, 1]);
});
