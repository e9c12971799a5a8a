/** The pots that a player would see by eye. */
import { at, vec, type Vec } from '@playloft/engine/rules';
import { ghostFor } from '../table/aiming';
import { isLaneClear } from '../table/table';
import { type Ball, CUE, TABLE } from './table';

export interface Pot {
  number: number;
  from: Vec;
  ghost: Vec;
  /** From 0 to 1. */
  ease: number;
}

const THINNEST_CUT = 0.22;
const IN_HAND_GAP = 22;

/** The easiest first. With `mayPlace` the cue ball is in hand. */
export function potsOf(
  balls: readonly Ball[],
  targets: readonly number[],
  mayPlace?: (spot: Vec) => boolean,
): Pot[] {
  const { radius } = at(balls, CUE);
  const pots = targets.flatMap((number) => {
    const ball = at(balls, number);
    const others = balls.filter((other) => other.number !== CUE && other !== ball);
    return TABLE.pockets.flatMap((pocket) => {
      const mouth = vec.mix(pocket, { x: pocket.x * 0.6, y: 0 }, 0.06);
      const travel = vec.normalize(vec.subtract(mouth, ball));
      const ghost = ghostFor(ball, mouth, radius);
      const behind = vec.subtract(ghost, vec.scale(travel, IN_HAND_GAP));
      const from = mayPlace ? { x: Math.round(behind.x), y: Math.round(behind.y) } : at(balls, CUE);
      const cut = vec.dot(vec.normalize(vec.subtract(ghost, from)), travel);
      const opening = pocket.x === 0 ? Math.abs(travel.y) : 1;
      if (cut < THINNEST_CUT || opening < 0.5) return [];
      if (mayPlace && !mayPlace(from)) return [];
      if (!isLaneClear(others, from, ghost, radius) || !isLaneClear(others, ball, mouth, radius))
        return [];
      const length = vec.distance(from, ghost) + 1.5 * vec.distance(ball, mouth);
      return { number, from, ghost, ease: (cut * opening) / (1 + length / 80) };
    });
  });
  return pots.toSorted((a, b) => b.ease - a.ease);
}
