import { describeConformance } from '@playloft/engine/conformance';
import { at, createRng, createRun, range } from '@playloft/engine/rules';
import { scoreOf, stepSeconds } from '@playloft/engine/testing';
import { expect, it } from 'vitest';
import { bot } from './bot';
import golden from './golden.json';
import { canGain, offersFor } from './growth';
import { game } from './index';
import { KINDLE_TICKS, rules } from './rules';
import { STILL } from './state';
import { TUNE } from './view/noises';

describeConformance(game, { bot, golden, setups: [{ level: 9, options: { hero: 'birthday' } }] });

const begin = () => createRun(rules, { seed: 1, level: 1, options: { hero: 'wick' } });

it('evolves a weapon only with its charm, and then always offers it', () => {
  const { state } = begin();
  state.gear = { spark: 5 };
  expect(canGain(state, 'spark')).toBe(false);
  state.gear.bellows = 1;
  for (const seed of range(10)) expect(offersFor(state, createRng(seed))).toContain('spark');
});

it('offers no fifth weapon', () => {
  const { state } = begin();
  state.gear = { spark: 1, halo: 1, bell: 1, bolt: 1 };
  expect(canGain(state, 'match')).toBe(false);
});

it('heals her at a lamp, and raises another', () => {
  const run = begin();
  const { x, y } = at(run.state.lamps, 0);
  run.play({ heading: 0 });
  Object.assign(run.state.candle, { x, y, wax: 50, heading: STILL });
  for (const _ of range(KINDLE_TICKS)) run.tick();
  expect(run.state).toMatchObject({ candle: { wax: 65 }, lamps: [{ kindled: 0 }, { x, y }] });
});

it('brings showers, a pair of owls and gusts, each on its own night', () => {
  const after = (level: number, ticks: number) => {
    const run = createRun(rules, { seed: 1, level, options: { hero: 'wick' } });
    Object.assign(run.state, { ticks, hasBegun: true });
    run.tick();
    const { drops, foes, candle } = run.state;
    return [drops.length, foes.filter(({ kind }) => kind === 'owl').length, candle.x];
  };
  expect([after(5, 1199), after(6, 1199), after(9, 10_799), after(11, 1199)]).toEqual([
    [0, 0, 0],
    [1, 0, 0],
    [0, 2, 0],
    [0, 0, 0.9],
  ]);
});

it('has a minute of music', () => {
  expect(scoreOf(TUNE).length * stepSeconds(TUNE)).toBeGreaterThan(60);
});
