import { describeConformance } from '@playloft/engine/conformance';
import { at, createRun, range } from '@playloft/engine/rules';
import { scoreOf, stepSeconds } from '@playloft/engine/testing';
import { expect, it } from 'vitest';
import { bot } from './bot';
import golden from './golden.json';
import { STILL } from './hopper';
import { game } from './index';
import { LEVELS } from './levels';
import { rules } from './rules';
import { TUNE } from './view/noises';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  setups: [{ level: 20, options: { hero: 'frog' } }],
});

const begin = () => createRun(rules, { seed: 1, level: 1, options: { hero: 'mouse' } });

it('stays up much longer with the brolly open', () => {
  const [dropped, glided] = [false, true].map((jump) => {
    const run = begin();
    run.play({ heading: STILL, jump: true });
    run.play({ heading: STILL, jump });
    do run.tick();
    while (run.state.hopper.airTicks > 0);
    return run.ticks;
  });
  expect(glided).toBeGreaterThan(1.8 * (dropped ?? 0));
});

it('lands on a pad from any height', () => {
  for (const height of range(40)) {
    const run = begin();
    run.play({ heading: STILL, jump: true });
    run.play({ heading: STILL, jump: false });
    Object.assign(run.state.hopper, { y: 10 + height / 37, airTicks: 20 });
    for (const _ of range(70)) run.tick();
    expect(run.state).toMatchObject({ falls: 0, hopper: { y: 0 } });
  }
});

it('puts her back at her flag after a fall', () => {
  const run = begin();
  run.play({ heading: 12, jump: false });
  while (run.state.falls === 0) run.tick();
  expect(run.state.hopper.x).toBe(at(run.state.pads, 0).x);
});

it('has three stars on every course, and a minute of music', () => {
  expect(LEVELS.map(({ steps }) => steps.split('*').length - 1)).toEqual(LEVELS.map(() => 3));
  expect(scoreOf(TUNE).length * stepSeconds(TUNE)).toBeGreaterThan(60);
});
