/** Space wraps round: what leaves by one edge comes back by the other. */
import { type Vec, vec } from '@playloft/engine/rules';
import type { Mote, Mover } from './state';

export const FIELD = { width: 760, height: 500 };
export const WELL = { x: FIELD.width * 0.72, y: FIELD.height / 2 };
const WELL_PULL = 0.035;
const WELL_REACH = 240;

function wrapped(value: number, span: number): number {
  return value - span * Math.floor(value / span);
}

/** The shortest way from one place to another, which may be over an edge. */
export function offsetTo(from: Vec, to: Vec): Vec {
  const { width, height } = FIELD;
  return {
    x: wrapped(to.x - from.x + width / 2, width) - width / 2,
    y: wrapped(to.y - from.y + height / 2, height) - height / 2,
  };
}

export function gapBetween(from: Vec, to: Vec): number {
  return vec.length(offsetTo(from, to));
}

export function drift(mover: Mover): void {
  mover.x = wrapped(mover.x + mover.velocity.x, FIELD.width);
  mover.y = wrapped(mover.y + mover.velocity.y, FIELD.height);
}

/** Moves them on, and gives those that last. */
export function aged(motes: readonly Mote[]): Mote[] {
  for (const mote of motes) {
    drift(mote);
    mote.ticksLeft -= 1;
  }
  return motes.filter(({ ticksLeft }) => ticksLeft > 0);
}

export function pullToWell(mover: Mover, strength = 1): void {
  const offset = offsetTo(mover, WELL);
  if (vec.length(offset) > WELL_REACH) return;
  mover.velocity = vec.add(mover.velocity, vec.scale(vec.normalize(offset), WELL_PULL * strength));
}
