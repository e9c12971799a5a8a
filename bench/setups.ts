import { levelCount, type Meta, type RunSetup } from '@playloft/engine/rules';
import { slugs as all } from '@playloft/games/server';

/** Every game, or those that `BENCH_GAMES` names. */
export const slugs = process.env['BENCH_GAMES']?.trim().split(/[\s,]+/) ?? all;

/**
 * The last level, and the last ranked choice of each option: the strongest opponent. An even seed
 * climbs only the ladders, since another option's last choice may be a short puzzle.
 */
export function hardestSetup(meta: Meta, seed: number): RunSetup {
  const options = Object.entries(meta.options).map(
    ([name, { choices, ladder, default: usual }]) => [
      name,
      ladder || seed % 2 ? choices.findLast(({ local }) => !local)?.value : usual,
    ],
  );
  return { seed, level: levelCount(meta), options: Object.fromEntries(options) };
}
