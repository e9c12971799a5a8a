import { describeConformance } from '@playloft/engine/conformance';
import { createRng, createRun, flood, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { along } from '../kits/arcade/compass';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { cellOf, fitted, growMaze, lawnsBeside, STARTS, tileAt } from './maze';
import { rules } from './rules';
import { MISSIONS, tankOf } from './tanks';

describeConformance(game, {
  bot,
  golden,
  skillSetup: { level: 6 },
  setups: [{ level: 16, options: { tank: 'tortoise' } }],
});

it('leaves every lawn in reach, and nobody inside a hedge', () => {
  for (const seed of range(20)) {
    const rng = createRng(seed);
    const tiles = growMaze(MISSIONS, rng);
    expect(flood(cellOf(STARTS[0]), (cell) => lawnsBeside(tiles, cell))).toHaveLength(
      tiles.filter((tile) => tile === 'lawn').length,
    );
    let place = STARTS[0];
    for (const step of range(600))
      place = fitted(tiles, along(place, 37 * Math.floor(step / 40), 0.09));
    expect(tileAt(tiles, place)).toBe('lawn');
  }
});

it('does double damage with a bank shot', () => {
  const heartsAfter = (heading: number) => {
    const run = createRun(rules, { seed: 1, level: 1, options: { people: '1', tank: 'acorn' } });
    const { state } = run;
    state.tiles.fill('lawn');
    state.tanks = [
      { ...state.tanks[0], x: 1, y: 2, heading },
      { ...tankOf(1, 'snail', 1, { x: 5, y: 2 }), pace: 0, reloadTicks: 999 },
    ];
    for (const isAiming of [true, false]) run.play({ seat: 0, heading: -1, isAiming });
    range(90).forEach(() => run.tick());
    return state.tanks[1].hearts;
  };
  expect([heartsAfter(0), heartsAfter(105)]).toEqual([3, 2]);
});
