import { describeConformance } from '@playloft/engine/conformance';
import { autoplay, createRng } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { checkGrading } from '../../studio/grading';
import { longestLull } from '../kits/arcade/testing';
import { bot } from './bot';
import { dealTable, platesNeeded, put } from './deal';
import golden from './golden.json';
import { game } from './index';
import type { Stack } from './state';
import { LEVEL_COUNT, SPOTS, stir } from './table';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  skillSetup: { level: 20 },
  seedsForSkill: 8,
  setups: [{ level: 20, options: { look: 'coral' } }],
});

function settled(stacks: Record<number, Stack>, last: number) {
  const plates = SPOTS.map((_, plate) => stacks[plate] ?? []);
  while (stir(plates, last));
  return Object.fromEntries(
    plates.flatMap((stack, plate) => (stack.length > 0 ? [[plate, stack]] : [])),
  );
}

it('gathers from both sides, and goes on with what that uncovers', () => {
  expect(settled({ 7: [2], 8: [2, 1], 9: [1], 10: [1, 1] }, 9)).toEqual({
    7: [2, 2],
    9: [1, 1, 1, 1],
  });
});

it('serves ten alike, but not nine', () => {
  const five = [3, 3, 3, 3, 3];
  expect([
    settled({ 8: [0, ...five], 9: [...five] }, 9),
    settled({ 8: [0, 3, 3, 3, 3], 9: [...five] }, 9)[9].length,
  ]).toEqual([{ 8: [0] }, 9]);
});

it.each([1, 2, 3])('deals a last level that the hints win (seed %i)', (seed) => {
  const run = autoplay(game.rules, bot, { seed, level: 20, options: { look: 'coral' } });
  expect(run.status().phase).toBe('won');
});

checkGrading(
  'more plates at once',
  [1, 7, 14],
  (level, rng) => platesNeeded(dealTable(level, rng)) ?? NaN,
);

it('brings something new at least every five levels', () => {
  const lull = longestLull(LEVEL_COUNT, (level) => {
    if (level % 5 !== 1) return [];
    const { lids, pans, gilded } = dealTable(level, createRng(level));
    return [lids.some(Boolean) && 'lid', pans.length > 0 && 'pan', gilded.length > 0 && 'gilded'];
  });
  expect(lull).toBeLessThanOrEqual(5);
});

it('turns a stack over in a pan, and serves six from a gold plate', () => {
  const table = { ...dealTable(1, createRng(1)), pans: [9], hand: [[1, 1, 1, 1, 1, 1, 2], [0]] };
  put(table, 0, 9);
  expect([stir(table.plates, 9), stir(table.plates, 9, [9])?.count]).toEqual([undefined, 6]);
});
