/** How a worm is shaped, and how it moves. */
import { at, range, vec, type Vec } from '@playloft/engine/rules';
import { along, turnBetween, wrapHeading } from '../kits/arcade/compass';
import { QUILT_RADIUS } from './quilt';
import type { Worm } from './state';

export const STITCH = 12;
export const LEAST_LENGTH = 26;
export const SPEED = { usual: 2.3, dashing: 4.1 };
const TURN_A_TICK = 2;
const GHOST_TICKS = 120;

export function hatch(id: number, place: Vec, heading: number, length: number): Worm {
  const stitches = range(LEAST_LENGTH).map((index) => along(place, heading, -index * STITCH));
  return {
    ...place,
    id,
    heading,
    wanted: heading,
    isDashing: false,
    stitches,
    length,
    ghostTicks: GHOST_TICKS,
  };
}

export function girthOf({ length }: Worm): number {
  return 11 + Math.sqrt(length) * 0.55;
}

export function isDashing(worm: Worm): boolean {
  return worm.isDashing && worm.length > LEAST_LENGTH;
}

/** The hem turns her along itself, and does no harm. */
export function crawl(worm: Worm, pace: number): void {
  worm.heading = wrapHeading(worm.heading + turnBetween(worm.heading, worm.wanted, TURN_A_TICK));
  const next = along(worm, worm.heading, pace * (isDashing(worm) ? SPEED.dashing : SPEED.usual));
  const room = QUILT_RADIUS - girthOf(worm);
  Object.assign(worm, vec.length(next) > room ? vec.scale(vec.normalize(next), room) : next);
  worm.ghostTicks = Math.max(0, worm.ghostTicks - 1);

  const neck = at(worm.stitches, 0);
  const gap = vec.distance(neck, worm);
  if (gap >= STITCH) worm.stitches.unshift(vec.mix(neck, worm, STITCH / gap));
  worm.stitches.length = Math.min(worm.stitches.length, Math.floor(worm.length));
}

/** The first stitch from `first` on that lies within reach of a point. Far stitches rule out their neighbours. */
export function stitchNear(
  { stitches }: Worm,
  point: Vec,
  reach: number,
  first = 0,
): number | undefined {
  let index = first;
  while (index < stitches.length) {
    const spare = vec.distance(at(stitches, index), point) - reach;
    if (spare < 0) return index;
    index += 1 + Math.floor(spare / STITCH);
  }
  return undefined;
}
