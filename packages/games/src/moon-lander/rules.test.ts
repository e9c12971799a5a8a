import { checkHeldKeys, describeConformance } from '@playloft/engine/conformance';
import { at, createRun } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { settlingOf } from '../kits/arcade/testing';
import { bot } from './bot';
import { CELL, markAt, padsOf, placesOf } from './caves';
import golden from './golden.json';
import { game } from './index';
import { levelAt, LEVELS } from './levels';
import { parcelsOf, shipOf } from './state';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  skillSetup: { level: 5 },
  setups: [{ level: 9, options: { craft: 'tanker' } }],
});
checkHeldKeys(game, bot);

const roundOf = (level: number) =>
  createRun(game.rules, { seed: 1, level, options: { craft: 'postbox' } });

it('has an oblong map for every round, with rock under each pad and parcel', () => {
  for (const [index, { rows }] of LEVELS.entries()) {
    expect(new Set(rows.map(({ length }) => length)).size).toBe(1);
    const floors = placesOf(index + 1, 'SDFcaebli').map(({ x, y }) =>
      markAt(index + 1, Math.floor(x / CELL), Math.floor(y / CELL) + 1),
    );
    expect(new Set(floors)).toEqual(new Set('#'));
  }
});

it.each([
  [60, 3],
  [200, 2],
])('comes down on the door’s pad at %i with %i hull left', (speed, hull) => {
  const run = roundOf(1);
  const door = at(padsOf(1, 'D'), 0);
  Object.assign(shipOf(run.state), { x: door.x, y: door.y - 30, velocity: { x: 0, y: speed } });
  run.state.hasStarted = true;
  while (run.tick());
  expect(run.state).toMatchObject({ ending: 'landed', hull });
});

it('breaks eggs that are dropped', () => {
  const run = roundOf(14);
  at(parcelsOf(run.state), 0).y -= 100;
  run.play({ lean: 1, burn: false });
  while (run.ticks < 200 && run.tick());
  expect(run.state.ending).toBe('scrambled');
});

it('melts ice cream that hangs on the line too long', () => {
  const run = roundOf(26);
  const tub = parcelsOf(run.state).find(({ tag }) => tag === 'ice-cream');
  Object.assign(run.state, {
    slung: tub?.id,
    thawTicks: levelAt(26).thawSeconds * 60 - 5,
    hasStarted: true,
  });
  while (run.ticks < 10 && run.tick());
  expect(run.state.ending).toBe('melted');
});

it.each([14, 25, 30])('leaves the ship and the parcels of round %i lying still', (level) => {
  const { isAtRest, highestLeap } = settlingOf(roundOf(level).state.space);
  expect(isAtRest).toBe(true);
  expect(highestLeap).toBeLessThan(5);
});
