/** What lies on the pitch. In metres: x across it, and z along it. */
import { clamp, lerp } from '@playloft/engine/rules';

export const LANE_WIDTH = 1.9;

export type Prize = 'star' | 'boot' | 'magnet' | 'rocket' | 'heart';
export type Hazard = keyof typeof HAZARDS;
export type Kind = Prize | Hazard;

export interface Thing {
  kind: Kind;
  /** Between two lanes, for what fills both. */
  lane: number;
  /** The lane that a marker or a crab starts in. */
  fromLane: number;
  z: number;
  met: boolean;
}

interface Habit {
  /** The step that gets past it in its own lane, if any does. */
  way?: 'up' | 'down';
  /** How far to either side it reaches. */
  reach?: number;
  /** It moves while the runner closes from one distance to the other, and comes on by `advance`. */
  lunge?: { from: number; to: number; advance: number };
}

const STEP_ACROSS = { from: 21, to: 12, advance: 0 };
const HAZARDS = {
  blocker: {},
  cone: { way: 'up' },
  slider: { way: 'up', lunge: { from: 16, to: 0, advance: 4 } },
  net: { way: 'down' },
  crab: { way: 'up', lunge: STEP_ACROSS },
  log: { way: 'up' },
  marker: { lunge: STEP_ACROSS },
  ice: { way: 'up' },
  snowball: { reach: 1.5, lunge: { from: 40, to: 0, advance: 9 } },
  giant: { way: 'down' },
} satisfies Record<string, Habit>;
const REACH = { hazard: 0.85, prize: 1.2 };

const isHazard = (kind: Kind): kind is Hazard => kind in HAZARDS;
const habitOf = ({ kind }: Thing): Habit =>
  isHazard(kind) ? HAZARDS[kind] : { reach: REACH.prize };

export const isPrize = (kind: Kind): kind is Prize => !isHazard(kind);
export const wayPast = (thing: Thing): Habit['way'] => habitOf(thing).way;

/** Whether it will meet a runner who passes at `x`. */
export function covers(thing: Thing, x: number): boolean {
  return Math.abs(thing.lane * LANE_WIDTH - x) <= (habitOf(thing).reach ?? REACH.hazard);
}

/** From 0 to 1 as the runner comes near: how much of its move it has made. */
export function lungeOf(thing: Thing, runnerZ: number): number {
  const { lunge } = habitOf(thing);
  return lunge ? clamp((lunge.from - (thing.z - runnerZ)) / (lunge.from - lunge.to), 0, 1) : 1;
}

export function placeOf(thing: Thing, runnerZ: number): { x: number; z: number } {
  const lunge = lungeOf(thing, runnerZ);
  return {
    x: LANE_WIDTH * lerp(thing.fromLane, thing.lane, lunge),
    z: thing.z + (habitOf(thing).lunge?.advance ?? 0) * (1 - lunge),
  };
}
