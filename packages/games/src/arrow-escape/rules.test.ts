import { describeConformance } from '@playloft/engine/conformance';
import { createRun } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { rules } from './rules';
import { freeTrains } from './sidings';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  skillSetup: { level: 12 },
  setups: [{ level: 24, options: { look: 'sky' } }],
});

it('fills most of each picture with trains, of which few can go at first', () => {
  for (const level of [6, 12, 24]) {
    const { state } = createRun(rules, { seed: level, level, options: { look: 'sky' } });
    expect(new Set(state.trains.flat()).size).toBe(state.trains.flat().length);
    expect(state.trains.flat().length / state.picture.length).toBeGreaterThan(0.8);
    expect(freeTrains(state).length / state.trains.length).toBeLessThan(0.6);
  }
});

it('counts a bump for a train that is sent too soon, and leaves it standing', () => {
  const run = createRun(rules, { seed: 1, level: 1, options: { look: 'sky' } });
  run.state.trains = [
    [1, 0],
    [4, 11],
  ];
  for (const train of [0, 1, 0]) run.play({ train });
  expect([run.state.bumps, run.state.gone, run.status().phase]).toEqual([1, [1, 0], 'won']);
});
