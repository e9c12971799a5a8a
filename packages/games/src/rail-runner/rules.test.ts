import { describeConformance } from '@playloft/engine/conformance';
import { at, createRun, range } from '@playloft/engine/rules';
import { scoreOf, stepSeconds } from '@playloft/engine/testing';
import { expect, it } from 'vitest';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { type Kind, ROOF_METRES } from './line';
import { ANYWHERE, LATER, LESSONS, LOCAL } from './patterns';
import { rules, type State } from './rules';
import type { Deed } from './runner';
import { TUNE } from './view/noises';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  setups: [{ options: { hero: 'rabbit' } }],
});

function runAt(kind: Kind, deed: Deed, { lane = 0, x = 4, speed = 0.21, ticks = 30 } = {}): State {
  const run = createRun(rules, { seed: 1, level: 1, options: { hero: 'raccoon' } });
  run.state.line.things = [{ kind, x, lane, length: kind === 'carriage' ? 40 : 0.6, base: 0 }];
  run.state.runner.speed = speed;
  run.play({ deed });
  for (const _ of range(ticks)) run.tick();
  return run.state;
}

it.each([
  ['hurdle', 'up', 3],
  ['hurdle', 'down', 2],
  ['beam', 'down', 3],
  ['beam', 'up', 2],
] as const)('at a %s, going %s leaves %i hearts', (kind, deed, hearts) => {
  expect(runAt(kind, deed).hearts).toBe(hearts);
});

it('turns her back from the side of a train, and puts her on its roof after a crash', () => {
  expect(runAt('carriage', 'right', { lane: 1, x: -5 })).toMatchObject({
    hearts: 3,
    runner: { lane: 0, z: 0 },
  });
  expect(runAt('carriage', 'down', { ticks: 60 })).toMatchObject({
    hearts: 2,
    runner: { y: ROOF_METRES },
  });
});

it('never steps through a hurdle at the top speed', () => {
  for (const shift of range(12))
    expect(runAt('hurdle', 'down', { speed: 0.55, x: 4 + shift / 20 }).hearts).toBe(2);
});

it('takes the branch of her lane', () => {
  const run = createRun(rules, { seed: 2, level: 1, options: { hero: 'raccoon' } });
  const wanted = at(run.state.branches, 2);
  run.play({ deed: 'right' });
  run.state.runner.x = run.state.line.metres;
  run.tick();
  expect(run.state).toMatchObject({ ...wanted, leg: 1 });
});

it('has patterns whose lanes are of one length, and a minute of music', () => {
  for (const lanes of [...LESSONS, ...ANYWHERE, ...LATER, ...Object.values(LOCAL).flat()]) {
    expect(new Set(lanes.map(({ length }) => length)).size).toBe(1);
  }
  expect(scoreOf(TUNE).length * stepSeconds(TUNE)).toBeGreaterThan(60);
});
