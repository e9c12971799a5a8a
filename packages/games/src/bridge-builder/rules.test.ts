import { describeConformance } from '@playloft/engine/conformance';
import { createRun, range, sum } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { longestLull } from '../kits/arcade/testing';
import { bot } from './bot';
import { DESIGNS } from './designs';
import golden from './golden.json';
import { game } from './index';
import { faultIn, rules } from './rules';
import { siteOf, SITES } from './sites';
import type { Beam } from './state';
import { stepTrial, trialOf } from './trial';

describeConformance(game, { bot, golden, solvable: true, setups: [{ level: 8 }] });

function tested(beams: Beam[]) {
  const run = createRun(rules, { seed: 1, level: 1, options: { hat: 'yellow' } });
  for (const beam of beams) expect(run.play(beam)).toBe(true);
  run.play({ test: true });
  while (run.tick());
  return run;
}

const ROAD: Beam[] = [0, 2].map((x) => ({
  from: { x, y: 0 },
  to: { x: x + 2, y: 0 },
  material: 'road',
}));

it('drops a bare road, and shows where it broke', () => {
  const run = tested(ROAD);
  expect([run.status().phase, Math.max(...Object.values(run.state.scars)) >= 1]).toEqual([
    'waiting',
    true,
  ]);
});

it('takes any sound bridge, above the road or below', () => {
  for (const y of [1, -1]) {
    const corners = [
      [0, 0, 1, y],
      [1, y, 2, 0],
      [2, 0, 3, y],
      [3, y, 4, 0],
      [1, y, 3, y],
    ];
    const frame = corners.map(([a, b, c, d]): Beam => ({
      from: { x: a, y: b },
      to: { x: c, y: d },
      material: 'wood',
    }));
    expect(tested([...ROAD, ...frame]).status().phase).toBe('won');
  }
});

it('refuses what is too long, in the boats’ way or over the budget', () => {
  const { state } = createRun(rules, { seed: 1, level: 5, options: { hat: 'yellow' } });
  const faultTo = (x: number, y: number) =>
    faultIn(state, { from: { x: 0, y: 0 }, to: { x, y }, material: 'wood' });
  expect([faultTo(3, 1), faultTo(1, -1), faultTo(1, 1)]).toEqual(['length', 'place', undefined]);
  state.beams = range(40).map((x) => ({ from: { x, y: 3 }, to: { x, y: 4 }, material: 'steel' }));
  expect(faultTo(1, 1)).toBe('budget');
});

it('brings a new footing, vehicle or hardship at least every five rivers', () => {
  function elementsAt(level: number): unknown[] {
    const { footing, clear, traffic, hardship } = siteOf({ level });
    return [footing, clear, hardship, ...traffic];
  }
  expect(longestLull(SITES.length, elementsAt)).toBe(5);
});

it.each(['gale', 'snow', 'quake'] as const)('strains a frame harder in a %s', (hardship) => {
  const [calm, hard] = [null, hardship].map((one) => {
    const trial = trialOf({ ...SITES[0], hardship: one }, DESIGNS[0]());
    range(60).forEach(() => stepTrial(trial, SITES[0].span, () => {}));
    return sum(trial.members.map(({ worst }) => worst));
  });
  expect(hard).toBeGreaterThan(1.2 * calm);
});
