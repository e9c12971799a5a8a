import { describeConformance } from '@playloft/engine/conformance';
import { createRun, isOver, range } from '@playloft/engine/rules';
import { scoreOf, stepSeconds } from '@playloft/engine/testing';
import { expect, it } from 'vitest';
import { bot } from './bot';
import { HALF_ROAD, onRoad, PLACES } from './crowd';
import golden from './golden.json';
import { game } from './index';
import { countAfter, type Gates, type Row } from './rows';
import { rules, type State } from './rules';
import { TUNE } from './view/noises';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  skillSetup: { level: 12 },
  setups: [{ level: 24, options: { clan: 'shield' } }],
});

function meet(row: Row, count: number, x: number): State {
  const run = createRun(rules, { seed: 1, level: 1, options: { clan: 'fjord' } });
  Object.assign(run.state, { rows: [row], count, mustered: count });
  run.play({ x });
  while (run.state.row === 0 && !isOver(run.status())) run.tick();
  return run.state;
}

it('works each gate on those who go through it', () => {
  const gates: Gates = {
    kind: 'gates',
    motion: 'still',
    sums: [
      { sign: 'times', by: 3 },
      { sign: 'plus', by: 20 },
    ],
  };
  expect(countAfter(gates, 0, 10, -3)).toBe(30);
  expect(countAfter(gates, 0, 10, 3)).toBe(30);
  expect(countAfter(gates, 0, 10, -0.55)).toBe(9 * 3 + 1 + 20);
});

it('loses to stakes only those who touch them', () => {
  const stakes: Row = { kind: 'stakes', side: 1, phase: 0 };
  expect([-43, 23].map((x) => meet(stakes, 300, x).count)).toEqual([300, 0]);
  expect(meet(stakes, 300, 1).count).toBeCloseTo(150, -1.5);
});

it('trades one for one with goblins', () => {
  expect(meet({ kind: 'goblins', count: 30 }, 47, 0).count).toBe(17);
});

it('keeps a crowd of any size on the road', () => {
  for (const count of range(120)) {
    expect(PLACES.slice(0, count).every(({ z }) => z + onRoad(9, count) < HALF_ROAD)).toBe(true);
  }
});

it('has a minute of music', () => {
  expect(scoreOf(TUNE).length * stepSeconds(TUNE)).toBeGreaterThan(60);
});
