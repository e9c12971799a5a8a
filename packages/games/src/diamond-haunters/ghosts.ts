/** Walking from tile to tile, and where each kind of ghost chooses to go. */
import { at, maxBy, minBy, type Rng, vec, type Vec } from '@playloft/engine/rules';
import { GHOST_SPEEDS, type Habit, QUEEN } from './levels';
import { exitsOf, HEADINGS, type Plan, spotOf, stepsFrom } from './maze';

/** On the way from `cell` to `next`, or standing still if they are the same. */
export interface Walker {
  cell: number;
  next: number;
  share: number;
}

export interface Hero extends Walker {
  heading: number;
}

export interface Ghost extends Walker {
  habit: Habit;
  home: number;
  frightTicks: number;
  /** A ghost that has been caught is gone for this long. */
  goneTicks: number;
  /** It is worth points only the first time. */
  caught: boolean;
  /** Only the queen has them. With none left, she is gone for good. */
  candles?: number;
}

const SCENT_STEPS = 9;
const AMBUSH_TILES = 3;
const SHY_TILES = 5;
const FRIGHTENED_PACE = 0.6;

export function placeOf(plan: Plan, { cell, next, share }: Walker): Vec {
  return vec.mix(spotOf(plan, cell), spotOf(plan, next), share);
}

export const isHarmful = ({ frightTicks, goneTicks }: Ghost): boolean =>
  frightTicks === 0 && goneTicks === 0;

export function isHiding(plan: Plan, ghost: Ghost, hero: Hero): boolean {
  const offset = vec.subtract(placeOf(plan, ghost), placeOf(plan, hero));
  const isFaced = vec.dot(vec.normalize(offset), at(HEADINGS, hero.heading)) > 0.3;
  return ghost.habit === 'shy' && isFaced && vec.length(offset) < SHY_TILES;
}

/** Called as it reaches `next`. Doors mean nothing to a ghost. */
function chooseWay(plan: Plan, ghost: Ghost, hero: Hero, rng: Rng): number | undefined {
  const { habit, cell: behind, next: here } = ghost;
  const prey = spotOf(plan, hero.next);
  const gapTo =
    (spot: Vec) =>
    (cell: number): number =>
      vec.distance(spotOf(plan, cell), spot);
  if (habit === 'wraith' || habit === 'queen')
    return ghost.frightTicks > 0
      ? here
      : minBy([here + 1, here - 1, here + plan.size, here - plan.size], gapTo(prey));
  const exits = exitsOf(plan, here);
  if (ghost.frightTicks > 0) return maxBy(exits, gapTo(prey));
  const onward = exits.length > 1 ? exits.filter((cell) => cell !== behind) : exits;
  if (habit === 'drifter' || onward.length === 1) return rng.pick(onward);
  if (habit === 'trickster')
    return minBy(onward, gapTo(vec.add(prey, vec.scale(at(HEADINGS, hero.heading), AMBUSH_TILES))));
  const steps = stepsFrom(plan, hero.next);
  return (steps.get(here) ?? 0) > SCENT_STEPS
    ? rng.pick(onward)
    : minBy(onward, (cell) => steps.get(cell) ?? 0);
}

export function haunt(plan: Plan, ghost: Ghost, hero: Hero, rng: Rng): void {
  if (ghost.candles === 0) return;
  ghost.frightTicks = Math.max(0, ghost.frightTicks - 1);
  ghost.goneTicks = Math.max(0, ghost.goneTicks - 1);
  if (ghost.goneTicks > 0 || isHiding(plan, ghost, hero)) return;
  const haste = QUEEN.haste * (QUEEN.candles - (ghost.candles ?? QUEEN.candles));
  ghost.share +=
    (GHOST_SPEEDS[ghost.habit] + haste) * (ghost.frightTicks > 0 ? FRIGHTENED_PACE : 1);
  if (ghost.share < 1) return;
  const next = chooseWay(plan, ghost, hero, rng) ?? ghost.next;
  Object.assign(ghost, { cell: ghost.next, next, share: ghost.share - 1 });
}
