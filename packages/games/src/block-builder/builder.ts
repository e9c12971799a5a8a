/** How she walks, climbs, swims and flies. Speeds are in blocks a tick. */
import { clamp, DEGREE, TAU, vec } from '@playloft/engine/rules';
import type { Point } from '../kits/perspective/space';
import { AIR } from './blocks';
import { blockAt, CEILING, cellsBetween, type Columns, SEA_LEVEL, SIDE } from './island';
import { type Builder, STILL, WALKS } from './state';

export const EYE_HEIGHT = 1.6;

const HALF_WIDTH = 0.4;
const HEIGHT = 1.9;
const JUMP = 0.17;
const GRAVITY = 0.01;

export function cellsOf({ x, y, z }: Point): Point[] {
  const corner = (side: number, up: number): Point => ({
    x: Math.floor(x + side),
    y: Math.floor(y + up),
    z: Math.floor(z + side),
  });
  return cellsBetween(corner(-HALF_WIDTH, 0), corner(HALF_WIDTH, HEIGHT));
}

const isClear = (columns: Columns, place: Point): boolean =>
  cellsOf(place).every(({ x, y, z }) => blockAt(columns, x, y, z) === AIR);

/** True when a step of one block is all that stopped her. */
function walk(columns: Columns, builder: Builder): boolean {
  if (builder.walk === STILL) return false;
  const step = vec.fromAngle(
    builder.facing * DEGREE + (builder.walk * TAU) / WALKS,
    builder.isFlying ? 0.14 : 0.085,
  );
  let isAtStep = false;
  for (const [axis, metres] of [
    ['x', step.x],
    ['z', step.y],
  ] as const) {
    const place = { ...builder, [axis]: clamp(builder[axis] + metres, 1, SIDE - 1) };
    if (isClear(columns, place)) builder[axis] = place[axis];
    else isAtStep ||= isClear(columns, { ...place, y: Math.floor(place.y) + 1 });
  }
  return isAtStep;
}

export function moveBuilder(columns: Columns, builder: Builder): void {
  // Undoing a dig can bury her. She comes up.
  while (!isClear(columns, builder)) builder.y = Math.floor(builder.y) + 1;
  const isAtStep = walk(columns, builder);
  const isSwimming = builder.y < SEA_LEVEL - 0.7;
  const isSupported = isSwimming || !isClear(columns, { ...builder, y: builder.y - 0.01 });
  let rise = Math.max(-0.45, builder.rise - 1 - GRAVITY);
  if (builder.isFlying) rise = 0.11 * (isAtStep ? 1 : builder.lift);
  else if (isSupported && (isAtStep || builder.lift > 0)) rise = JUMP;
  if (isSwimming) rise = Math.max(rise, 0.012);
  const y = clamp(builder.y + rise, 1, CEILING + 2);
  const isFree = isClear(columns, { ...builder, y });
  if (isFree) builder.y = y;
  else if (rise < 0) builder.y = Math.floor(builder.y);
  builder.rise = 1 + (isFree ? rise : 0);
}
