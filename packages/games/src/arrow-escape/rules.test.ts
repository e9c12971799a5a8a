import { describeConformance } from '@playloft/engine/conformance';
import { createRun } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { checkGrading } from '../../studio/grading';
import { longestLull } from '../kits/arcade/testing';
import { bot } from './bot';
import golden from './golden.json';
import { readyTrains } from './holds';
import { game } from './index';
import { freeTrains, lineAhead, longestWaitIn } from './lines';
import { rules } from './rules';
import { LEVEL_COUNT, sidingsFor } from './sidings';
import type { Fitting } from './state';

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

it('follows a line round a bend and through a tunnel, and ends one that comes back', () => {
  const tunnel = (cell: number, twin: number): Fitting => ({ kind: 'tunnel', cell, twin, pair: 0 });
  const fittings: Fitting[] = [
    { kind: 'bend', cell: 17, isRising: true },
    tunnel(12, 9),
    tunnel(9, 12),
  ];
  expect(lineAhead({ size: 5, fittings }, [16, 15]).cells).toEqual([17, 12, 9, 4]);
  expect(lineAhead({ size: 5, fittings: [tunnel(3, 0), tunnel(0, 3)] }, [2, 1]).cells).toEqual([
    3, 0, 1, 2,
  ]);
});

checkGrading('longer chains of waiting trains', [1, 8, 16, 24], (level, rng) =>
  longestWaitIn(sidingsFor(level, rng)),
);

it('brings something new at least every five levels', () => {
  const lull = longestLull(LEVEL_COUNT, (level) => {
    if (level % 5 !== 1) return [];
    const { state } = createRun(rules, { seed: 1, level, options: { look: 'sky' } });
    return [...state.fittings, ...state.holds].map(({ kind }) => kind);
  });
  expect(lull).toBeLessThanOrEqual(5);
});

it('keeps held trains back at no cost, and lets them all go in the end', () => {
  const run = createRun(rules, { seed: 1, level: 21, options: { look: 'sky' } });
  expect(new Set(run.state.holds.map(({ train }) => run.play({ train })))).toEqual(
    new Set([false]),
  );
  while (run.play({ train: readyTrains(run.state)[0] ?? 0 }) && run.state.bumps === 0);
  expect([run.status().phase, run.state.bumps]).toEqual(['won', 0]);
});
