import { checkHeldKeys, describeConformance } from '@playloft/engine/conformance';
import { at, createRng, createRun, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import { gapBetween } from './field';
import { kernelsIn, radiusOf, shatter, summon } from './foes';
import golden from './golden.json';
import { game } from './index';
import { levelAt } from './levels';

describeConformance(game, {
  bot,
  golden,
  skillSetup: { level: 9 },
  setups: [{ level: 11, options: { pod: 'wok' } }],
});
checkHeldKeys(game, bot);

const sectorOf = (level: number, seed = 1) =>
  createRun(game.rules, { seed, level, options: { pod: 'kettle' } });

it('pops the kernel behind a burning engine, and not the one in front', () => {
  const run = sectorOf(1);
  const { x, y } = run.state.ship;
  run.state.kernels = [-80, 80].map((ahead) => ({
    x: x + ahead,
    y,
    velocity: { x: 0, y: 0 },
    ticksLeft: 99,
  }));
  run.play({ turn: 0, thrust: true, fire: false });
  run.tick();
  expect(run.state).toMatchObject({ popped: 1, kernels: [{ x: x + 80 }] });
});

it('breaks a rock into as many kernels as the stars are counted from', () => {
  const { state } = sectorOf(7);
  const world = { rng: createRng(1), cue() {} };
  for (const sort of levelAt(7).waves.slice(1).flat()) summon(state, sort, world.rng);
  while (state.foes.length > 0) shatter(state, at(state.foes, 0), world, false);
  expect(state.kernels).toHaveLength(kernelsIn(7));
});

it('sends nothing in on top of the ship', () => {
  const gaps = range(40).flatMap((seed) => {
    const { foes, ship } = sectorOf(20, seed).state;
    return foes.map((foe) => gapBetween(foe, ship) - radiusOf(foe));
  });
  expect(Math.min(...gaps)).toBeGreaterThan(120);
});
