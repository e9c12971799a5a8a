/** Where a cake stands on the picture. */
import { at, range, type Vec } from '@playloft/engine/rules';

export interface Tier {
  /** Half its width. */
  reach: number;
  top: number;
  foot: number;
}

/** How far a round top curves towards us, for each unit of reach. */
export const TILT = 0.2;

/** From the bottom up. */
export function tiersOf(count: number): Tier[] {
  const height = at([26, 21, 17], count - 1);
  return range(count).map((tier) => ({
    reach: 33 - 8.5 * tier,
    foot: 84 - height * tier,
    top: 84 - height * (tier + 1),
  }));
}

/** The highest tier at a point, or -1. */
export function tierAt(count: number, { x, y }: Vec): number {
  return tiersOf(count).findLastIndex(
    ({ reach, top, foot }) =>
      Math.abs(x - 50) <= reach + 1 && y >= top - TILT * reach - 2 && y <= foot + TILT * reach,
  );
}

export const isOnCake = (count: number, spot: Vec): boolean => tierAt(count, spot) >= 0;
