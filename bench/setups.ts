import { levelCount, type Meta, type RunSetup } from '@playloft/engine/rules';
import { slugs as all } from '@playloft/games/server';

/** Every game, or those that `BENCH_GAMES` names. */
export const slugs = process.env['BENCH_GAMES']?.trim().split(/[\s,]+/) ?? all;

/** The last level, and the last ranked choice of each option: the strongest opponent. */
export function hardestSetup(meta: Meta, seed: number): RunSetup {
  const options = Object.entries(meta.options).map(([name, { choices }]) => [
    name,
    choices.findLast(({ local }) => !local)?.value,
  ]);
  return { seed, level: levelCount(meta), options: Object.fromEntries(options) };
}
