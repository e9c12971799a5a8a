/** Discs on a flat table with cushions and pockets, as in pool and carrom. */
import { type Vec, vec } from '@playloft/engine/rules';

export interface Disc extends Vec {
  vx: number;
  vy: number;
  radius: number;
  mass: number;
  /** The pocket that it lies in, or null while it is in play. */
  pocket: number | null;
}

/** A straight edge. Play is on its right-hand side, looking from `from` to `to` with y down. */
export interface Cushion {
  from: Vec;
  to: Vec;
  along: Vec;
  normal: Vec;
  length: number;
}

export interface Pocket extends Vec {
  /** A disc drops once its centre is this near. */
  radius: number;
}

export interface Table {
  cushions: readonly Cushion[];
  pockets: readonly Pocket[];
  /** The share of the closing speed that a collision gives back. */
  discBounce: number;
  cushionBounce: number;
}

/** The cushions along a path that goes clockwise round the playing area. */
export function cushionsAlong(path: readonly Vec[]): Cushion[] {
  return path.flatMap((from, index) => {
    const to = path[index + 1];
    if (!to) return [];
    const along = vec.normalize(vec.subtract(to, from));
    return { from, to, along, normal: { x: -along.y, y: along.x }, length: vec.distance(from, to) };
  });
}

export function speedOf({ vx, vy }: Disc): number {
  return Math.sqrt(vx * vx + vy * vy);
}

/** Whether a disc of this radius could be put at `spot` without touching one in play. */
export function isVacant(discs: readonly Disc[], spot: Vec, radius: number): boolean {
  return discs.every(
    (disc) => disc.pocket !== null || vec.distance(disc, spot) > disc.radius + radius,
  );
}

/** Whether a disc of this radius could slide from one point to another, touching none in play. */
export function isLaneClear(discs: readonly Disc[], from: Vec, to: Vec, radius: number): boolean {
  return discs.every(
    (disc) =>
      disc.pocket !== null ||
      vec.distance(disc, vec.nearestOnSegment(disc, from, to)) >= disc.radius + radius,
  );
}
