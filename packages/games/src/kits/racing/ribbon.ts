/** A road in space that may climb, bank and loop, laid piece by piece. Lengths are in metres. */
import { at, clamp, cos, DEGREE, lerp, range, sin } from '@playloft/engine/rules';
import { between, dot, moved, type Point } from '../perspective/space';

export const STEP_METRES = 2;

/** Angles are in degrees, and are changes over the piece. */
export interface Piece<Paving> {
  metres: number;
  paving: Paving;
  /** To the right, as seen from above. */
  turn?: number;
  climb?: number;
  /** Leans to the right. */
  bank?: number;
  /** Metres sideways, so that a loop misses its own entrance. */
  shift?: number;
}

export interface Bearing {
  yaw: number;
  pitch: number;
  roll: number;
}

export interface Mark<Paving> extends Point, Bearing {
  forward: Point;
  right: Point;
  up: Point;
  /** Radians to the metre: how it turns towards its own right, and towards its own up. */
  bend: number;
  dip: number;
  paving: Paving;
}

export type Ribbon<Paving = unknown> = readonly Mark<Paving>[];

function axesOf({ yaw, pitch, roll }: Bearing): Pick<Mark<unknown>, 'forward' | 'right' | 'up'> {
  const level = { x: -sin(yaw), y: 0, z: cos(yaw) };
  const plumb = { x: -sin(pitch) * cos(yaw), y: cos(pitch), z: -sin(pitch) * sin(yaw) };
  const none = { x: 0, y: 0, z: 0 };
  return {
    forward: { x: cos(pitch) * cos(yaw), y: sin(pitch), z: cos(pitch) * sin(yaw) },
    right: moved(moved(none, level, cos(roll)), plumb, -sin(roll)),
    up: moved(moved(none, plumb, cos(roll)), level, sin(roll)),
  };
}

const eased = (share: number): number => share * share * (3 - 2 * share);

export function metresOf(pieces: readonly Piece<unknown>[]): number {
  return pieces.reduce(
    (total, { metres }) => total + STEP_METRES * Math.round(metres / STEP_METRES),
    0,
  );
}

export function layRibbon<Paving>(pieces: readonly Piece<Paving>[]): Ribbon<Paving> {
  const marks: Mark<Paving>[] = [];
  let point = { x: 0, y: 0, z: 0 };
  let bearing = { yaw: 0, pitch: 0, roll: 0 };
  for (const { metres, paving, turn = 0, climb = 0, bank = 0, shift = 0 } of pieces) {
    const first = bearing;
    const steps = Math.round(metres / STEP_METRES);
    for (const step of range(steps)) {
      const share = (step + 1) / steps;
      const axes = axesOf(bearing);
      const next = {
        yaw: first.yaw + turn * DEGREE * share,
        pitch: first.pitch + climb * DEGREE * share,
        roll: first.roll + bank * DEGREE * eased(share),
      };
      const { forward } = axesOf(next);
      const [bend, dip] = [
        dot(forward, axes.right) / STEP_METRES,
        dot(forward, axes.up) / STEP_METRES,
      ];
      marks.push({ ...point, ...bearing, ...axes, bend, dip, paving });
      const sideways = shift * (eased(share) - eased(step / steps));
      point = moved(
        moved(point, between(axes.forward, forward, 0.5), STEP_METRES),
        axes.right,
        sideways,
      );
      bearing = next;
    }
  }
  return marks;
}

export function markAt<Paving>(ribbon: Ribbon<Paving>, along: number): Mark<Paving> {
  return at(ribbon, clamp(Math.floor(along / STEP_METRES), 0, ribbon.length - 1));
}

/** A place on or over the road, and how the road lies there. */
export function poseOn(ribbon: Ribbon, along: number, side = 0, height = 0): Point & Bearing {
  const index = clamp(Math.floor(along / STEP_METRES), 0, ribbon.length - 2);
  const share = along / STEP_METRES - index;
  const [from, to] = [at(ribbon, index), at(ribbon, index + 1)];
  const off = (mark: Mark<unknown>): Point => moved(moved(mark, mark.right, side), mark.up, height);
  return {
    ...between(off(from), off(to), share),
    yaw: lerp(from.yaw, to.yaw, share),
    pitch: lerp(from.pitch, to.pitch, share),
    roll: lerp(from.roll, to.roll, share),
  };
}

/** The average bend of a stretch. */
export function bendOver(ribbon: Ribbon, from: number, metres: number): number {
  const samples = Math.ceil(metres / (2 * STEP_METRES));
  let total = 0;
  for (let sample = 0; sample < samples; sample += 1)
    total += markAt(ribbon, from + (sample * metres) / samples).bend;
  return total / samples;
}
