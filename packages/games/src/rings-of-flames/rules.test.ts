import { describeConformance } from '@playloft/engine/conformance';
import { at, autoplay, createRun, type Vec, vec } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import type { Hoop, Thing } from './course';
import golden from './golden.json';
import { game } from './index';
import { HOOPS_A_LAP } from './lands';
import { rules } from './rules';
import type { State } from './state';

describeConformance(game, {
  bot,
  golden,
  setups: [{ options: { flight: 'second', bird: 'dusk' } }],
});

const SETUP = { seed: 1, level: 1, options: {} };

type Given = Partial<State> & { hoop?: Hoop['kind']; thing?: Thing['kind'] };

/** Sets the ball beside the first hoop, with nothing about but a given thing where it stands. */
function launch(offset: Vec, fallSpeed: number, { hoop = 'fire', thing, ...given }: Given = {}) {
  const run = createRun(rules, SETUP);
  const first = Object.assign(at(run.state.hoops, 0), { kind: hoop });
  const ball = vec.add(first, offset);
  run.play({ flap: true });
  Object.assign(run.state, { ball, things: thing ? [{ kind: thing, ...ball }] : [] }, given);
  run.state.velocity.y = fallSpeed;
  return run;
}

/** Flies on until the hoop is passed or the clock stops. */
function flyFrom(...start: Parameters<typeof launch>): State {
  const run = launch(...start);
  while (run.state.passed === 0 && run.tick());
  return run.state;
}

const ABOVE = { x: -10, y: -50 };
const BELOW = { x: 0, y: 25 };

it('doubles a clean pass, even at top speed', () => {
  expect(flyFrom(ABOVE, 9)).toMatchObject({ score: 20, streak: 1 });
});

it('counts a pass off the rim, but not as clean', () => {
  expect(flyFrom({ x: -58, y: -30 }, 4)).toMatchObject({ score: 10, streak: 0 });
});

it.each([
  ['wrong-way', BELOW, -6],
  ['missed', { x: 90, y: -90 }, 0],
  ['fell', { x: -170, y: 100 }, 5],
])('ends the run when it has %s', (mishap, offset, fallSpeed) => {
  expect(flyFrom(offset, fallSpeed)).toMatchObject({ mishap, score: 0 });
});

it('takes a winged hoop only from below', () => {
  expect(flyFrom(BELOW, -6, { hoop: 'winged' }).passed).toBe(1);
  expect(flyFrom(ABOVE, 9, { hoop: 'winged' }).mishap).toBe('wrong-way');
});

it('bounces a hatchling off the ice once, and lets a firebird straight through', () => {
  const hatchling = flyFrom(ABOVE, 9, { hoop: 'ice' });
  const firebird = flyFrom(ABOVE, 9, { hoop: 'ice', streak: 4 });
  expect([hatchling.streak, firebird.streak]).toEqual([1, 5]);
  expect(hatchling.ticks).toBeGreaterThan(25);
  expect(firebird.ticks).toBeLessThan(8);
});

it('multiplies a gem, and pays for a feather that cannot be carried', () => {
  expect(flyFrom(ABOVE, 9, { thing: 'gem', streak: 1 })).toMatchObject({ gems: 1, score: 36 });
  expect(flyFrom(ABOVE, 9, { thing: 'feather' })).toMatchObject({ feathers: 1, score: 20 });
  const full = flyFrom(ABOVE, 9, { thing: 'feather', feathers: 2 });
  expect(full).toMatchObject({ feathers: 2, score: 45 });
});

it('lifts the phoenix in a geyser, and strikes it in a thundercloud', () => {
  const run = launch({ x: -150, y: 0 }, 0, { thing: 'geyser' });
  run.tick();
  expect(run.state.velocity.y).toBeLessThan(0);
  expect(flyFrom(ABOVE, 0, { thing: 'storm' }).mishap).toBe('struck');
});

it('spends a feather on another try, and waits for a tap with the cloud gone', () => {
  const run = launch(ABOVE, 0, { thing: 'storm', feathers: 1, streak: 3 });
  run.tick();
  expect(run.play({ flap: true })).toBe(false);
  while (run.tick());
  expect(run.state).toMatchObject({ feathers: 0, streak: 0, things: [], mishap: null });
  expect(run.status().phase).toBe('waiting');
});

it.each([1, 2, 3])('can be flown through every land from seed %i', (seed) => {
  const lapped = ({ state }: { state: State }): boolean => state.passed === HOOPS_A_LAP;
  expect(lapped(autoplay(rules, bot, { ...SETUP, seed }, lapped))).toBe(true);
});

it('forgives a miss near the nest, but not a fall', () => {
  const [missed, fell] = [
    { x: 90, y: -90 },
    { x: -170, y: 100 },
  ].map((offset) => flyFrom(offset, 5, { mercies: 1 }));
  expect(missed).toMatchObject({ mishap: null, mercies: 0 });
  expect(fell).toMatchObject({ mishap: 'fell', mercies: 1 });
});
