import { describeConformance } from '@playloft/engine/conformance';
import { createRun, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { checkGrading } from '../../studio/grading';
import { longestLull } from '../kits/arcade/testing';
import { bot } from './bot';
import golden from './golden.json';
import { freeAmong, freedBy, heapFor, LEVEL_COUNT, nextTile, placesNeeded } from './heap';
import { placesLeft } from './hindrances';
import { game } from './index';
import { rules } from './rules';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  skillSetup: { level: 16 },
  setups: [{ level: 24, options: { look: 'rose' } }],
});

const start = (seed: number, level: number) =>
  createRun(rules, { seed, level, options: { look: 'rose' } });

it('deals heaps that their own order clears', () => {
  for (const seed of range(12)) {
    const run = start(seed, 2 * seed + 1);
    for (const tile of run.state.answer) run.play({ tile });
    expect(run.status().phase).toBe('won');
  }
});

it('refuses a covered tile, and finds a way on after a take of her own', () => {
  const run = start(1, 4);
  const free = freeAmong(run.state.tiles, []);
  expect(run.play({ tile: range(99).find((tile) => !free.includes(tile)) ?? 0 })).toBe(false);
  run.play({ tile: free.find((tile) => tile !== run.state.answer[0]) ?? 0 });
  while (run.play({ tile: nextTile(run.state) ?? 0 }));
  expect(run.status().phase).toBe('won');
});

it('lets a recorded run take back any tile but one that turned another face up', () => {
  const run = start(1, 12);
  const verdicts = run.state.answer.slice(0, -1).map((tile) => {
    const reveals = freedBy(run.state, tile).some(({ isFaceDown }) => isFaceDown);
    run.play({ tile });
    return `${reveals} ${run.canUndo()}`;
  });
  expect(new Set(verdicts)).toEqual(new Set(['true false', 'false true']));
});

checkGrading('more room in the tray', [1, 10, 20], (level, rng) =>
  placesNeeded(heapFor(level, rng)),
);

it('brings something new at least every five levels', () => {
  const lull = longestLull(LEVEL_COUNT, (level) => {
    if (level % 5 !== 1) return [];
    const { state } = start(level, level);
    const marks = state.tiles.flatMap(({ isFaceDown, coolsAfter, key }) => [
      isFaceDown && 'face down',
      coolsAfter && 'hot',
      key !== undefined && 'locked',
    ]);
    return [placesLeft(state), ...marks.filter(Boolean)];
  });
  expect(lull).toBeLessThanOrEqual(5);
});

it('refuses a hot tile and a locked one', () => {
  const run = start(1, 16);
  const hot = run.state.tiles.findIndex(({ coolsAfter }) => coolsAfter);
  const locked = run.state.tiles.findIndex(({ key }) => key !== undefined);
  expect(freeAmong(run.state.tiles, [])).toEqual(expect.arrayContaining([hot, locked]));
  expect([hot, locked].map((tile) => run.play({ tile }))).toEqual([false, false]);
});
