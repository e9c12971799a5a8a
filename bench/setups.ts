import { levelCount, type Meta, type RunSetup } from '@playloft/engine/rules';

/** The last level, and the last ranked choice of each option: the strongest opponent. */
export function hardestSetup(meta: Meta, seed: number): RunSetup {
  const options = Object.entries(meta.options).map(([name, { choices }]) => [
    name,
    choices.findLast(({ local }) => !local)?.value,
  ]);
  return { seed, level: levelCount(meta), options: Object.fromEntries(options) };
}
