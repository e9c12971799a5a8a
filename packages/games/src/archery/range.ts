/** The distance, wind and target of each round, and where an arrow goes. */
import { at, clamp, DEGREE, PI, type Rng, sin, vec, type Vec } from '@playloft/engine/rules';
import { roundOf } from '../kits/cups/tour';
import type { Duel } from './state';

export const RING = 61;
export const FACE_RADIUS = 10 * RING;
export const WIDEST_AIM = 1500;
const DISTANCES = [18, 30, 50, 70];
/** Millimetres, for each metre of range and each metre a second of wind. */
const DRIFT = 1.22;
/** A moving target takes 360 steps to go there and back. */
export const PHASE_A_TICK = 0.8;

export interface Course {
  metres: number;
  strongestWind: number;
  /** How far the target swings to each side. */
  swing: number;
  flightTicks: number;
}

export function courseOf(level: number): Course {
  const { cup, style, isFinal } = roundOf(level);
  const metres = at(DISTANCES, cup);
  return {
    metres,
    strongestWind: level === 1 ? 0 : at([2.5, 4, 6.5, 2, 5], style),
    swing: style === 3 || (isFinal && cup > 1) ? 220 + 50 * cup : 0,
    flightTicks: Math.round(26 + 0.45 * metres),
  };
}

export function windFor(level: number, rng: Rng): Vec {
  const speed = courseOf(level).strongestWind * rng.range(0.35, 1);
  const wind = vec.fromAngle(
    rng.pick([0, PI]) + rng.range(-0.5, 0.5) * Math.min(1, roundOf(level).cup),
    speed,
  );
  return { x: wind.x + 0, y: wind.y + 0 };
}

export function driftOf({ level, wind }: Pick<Duel, 'level' | 'wind'>): Vec {
  return vec.scale(wind, DRIFT * courseOf(level).metres);
}

export function targetAt(level: number, phase: number): number {
  return courseOf(level).swing * sin(phase * DEGREE);
}

export function phaseOnArrival(level: number, phase: number): number {
  return phase + PHASE_A_TICK * courseOf(level).flightTicks;
}

/** An arrow that touches a line takes the higher ring. */
export function pointsAt(spot: Vec): number {
  return clamp(10 - Math.floor(Math.max(0, vec.length(spot) - 4) / RING), 0, 10);
}
