import { describeConformance } from '@playloft/engine/conformance';
import { createRng, createRun, flood, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { along } from '../kits/arcade/compass';
import { longestLull } from '../kits/arcade/testing';
import { bot } from './bot';
import golden from './golden.json';
import { harm, LOB_TICKS } from './harm';
import { game } from './index';
import { cellOf, fitted, growMaze, isOpen, lawnsBeside, STARTS, tileAt } from './maze';
import { foesFor, MISSIONS, partsFor, tilesFor } from './missions';
import { rules } from './rules';
import type { Foe, Tile } from './state';
import { tankOf } from './tanks';

describeConformance(game, {
  bot,
  golden,
  skillSetup: { level: 6 },
  setups: [{ level: 16, options: { tank: 'tortoise' } }, { level: MISSIONS }],
});

it('leaves every lawn in reach, and nobody inside a hedge', () => {
  for (const seed of range(20)) {
    const rng = createRng(seed);
    const tiles = growMaze(MISSIONS, rng);
    expect(flood(cellOf(STARTS[0]), (cell) => lawnsBeside(tiles, cell))).toHaveLength(
      tiles.filter(isOpen).length,
    );
    let place = STARTS[0];
    for (const step of range(600))
      place = fitted(tiles, along(place, 37 * Math.floor(step / 40), 0.09));
    expect(isOpen(tileAt(tiles, place))).toBe(true);
  }
});

/** She fires once across an open lawn, at foes that stand still four tiles and more away. */
function heartsAfter(heading: number, foes: Foe[], ticks = 90, tiles: Record<number, Tile> = {}) {
  const run = createRun(rules, { seed: 1, level: 1, options: { people: '1', tank: 'acorn' } });
  const { state } = run;
  Object.assign(state.tiles.fill('lawn'), tiles);
  state.tanks = [
    { ...state.tanks[0], x: 1, y: 2, heading },
    ...foes.map((kind, index) => ({
      ...tankOf(index + 1, kind, 1, { x: 5 + 3 * index, y: 2 }),
      pace: 0,
      reloadTicks: 999,
    })),
  ];
  for (const isAiming of [true, false]) run.play({ seat: 0, heading: -1, isAiming });
  range(ticks).forEach(() => run.tick());
  return state.tanks.slice(1).map(({ hearts }) => hearts);
}

const BANK = 105;

it('does double damage with a bank shot, which alone hurts a curled pill bug', () => {
  expect([0, BANK].flatMap((heading) => heartsAfter(heading, ['snail']))).toEqual([3, 2]);
  expect([0, BANK].flatMap((heading) => heartsAfter(heading, ['pillbug']))).toEqual([3, 1]);
});

it('has a nurse mend a wreck', () => {
  expect([90, 250].map((ticks) => heartsAfter(0, ['beetle', 'nurse'], ticks)[0])).toEqual([0, 1]);
});

it('sets off one puffball with another', () => {
  const [first, second] = [3, 4].map((x) => cellOf({ x, y: 2 }));
  expect(heartsAfter(0, ['snail'], 120, { [first]: 'puffball' })).toEqual([4]);
  expect(heartsAfter(0, ['snail'], 120, { [first]: 'puffball', [second]: 'puffball' })).toEqual([
    0,
  ]);
});

it('blows up a stink bug after it is hit, and whoever stands by it', () => {
  const run = createRun(rules, { seed: 1, level: 1, options: { people: '1', tank: 'acorn' } });
  const { state } = run;
  const foes = (['stinkbug', 'snail'] as const).map((kind, index) => ({
    ...tankOf(index + 1, kind, 1, { x: 7 + index, y: 2 }),
    pace: 0,
    reloadTicks: 999,
  }));
  state.tanks = [state.tanks[0], ...foes];
  run.play({ seat: 0, heading: -1, isAiming: false });
  harm(state, foes[0], 1, 0, { rng: createRng(1), cue() {} });
  range(LOB_TICKS).forEach(() => run.tick());
  expect(foes[1].hearts).toBe(0);
});

it('has a caterpillar eat the hedge that shields it', () => {
  const shield = { [cellOf({ x: 4, y: 2 })]: 'hedge' } as const;
  const run = createRun(rules, { seed: 1, level: 1, options: { people: '1', tank: 'acorn' } });
  Object.assign(run.state.tiles.fill('lawn'), shield);
  run.state.tanks = [
    run.state.tanks[0],
    { ...tankOf(1, 'caterpillar', 1, { x: 5.5, y: 2.5 }), pace: 0 },
  ];
  run.play({ seat: 0, heading: -1, isAiming: false });
  range(90).forEach(() => run.tick());
  expect(run.state.tiles).not.toContain('hedge');
});

it('brings a new bug, growth or part at least every five missions', () => {
  const elementsAt = (level: number) => [
    foesFor(level, 1, createRng(1))[0],
    ...tilesFor(level),
    ...partsFor(level),
  ];
  expect(longestLull(MISSIONS, elementsAt)).toBeLessThanOrEqual(5);
});
