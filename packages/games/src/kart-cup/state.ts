/** What a race is made of. Lengths are in metres, and speeds in metres a second. */
import type { Strength, Vec, World } from '@playloft/engine/rules';
import type { DriverId } from './drivers';
import type { Place } from '../kits/racing/road';

export type Item = 'chilli' | 'honey' | 'rocket' | 'bubble' | 'comet' | 'storm';

export const FULL_LOCK = 4;
/** The player's kart is the first. */
export const PLAYER = 0;

export interface Controls {
  /** From `-FULL_LOCK`, which is left, to `FULL_LOCK`. */
  steer: number;
  drift: boolean;
  brake: boolean;
}

/** How a computer driver races. */
export interface Style {
  /** A share of the kart's top speed. */
  pace: number;
  /** Where on the road it likes to be. */
  lane: number;
  drifts: boolean;
  takesCut: boolean;
  /** How far ahead it notices what lies on the road. */
  sight: number;
}

export interface Kart extends Vec, Place {
  id: number;
  driver: DriverId;
  style: Style;
  controls: Controls;
  /** Where it points, and where it goes. They part in a slide. */
  heading: number;
  travel: number;
  speed: number;
  /** From -1 to 1. It follows the steering, a little late. */
  wheel: number;
  /** Since the start line. */
  metres: number;
  surface: 'road' | 'verge' | 'cut';
  /** Above the ground, and how fast that grows. */
  air: number;
  rise: number;
  isFlying: boolean;
  /** It has done a trick in this jump. */
  tricked: boolean;
  /** The side of its drift: -1, 1, or 0 for none. */
  drift: number;
  charge: number;
  gems: number;
  item: Item | null;
  hasBubble: boolean;
  /** Ticks left of each. */
  timers: Record<'boost' | 'spin' | 'safe' | 'comet' | 'shrunk' | 'roulette' | 'mud', number>;
  /** When it crossed the line at the end of each lap. */
  lapTicks: number[];
  /** Counts from 1. */
  place: number;
}

export interface Rocket extends Place {
  owner: number;
  target: number | null;
  ticksLeft: number;
}

export interface Honey extends Vec, Place {
  owner: number;
}

export interface Race {
  track: number;
  laps: number;
  /** Below zero in the countdown. */
  ticks: number;
  karts: Kart[];
  rockets: Rocket[];
  honeys: Honey[];
  /** For each of the course's features, the tick at which it is back. */
  backAt: number[];
  /** The tick at which the race ends. It is set once the player, or everyone else, is home. */
  endsAt: number | null;
}

export interface State {
  level: number;
  strength: Strength;
  /** Counts from 0 through the level's tracks. */
  round: number;
  stage: 'grid' | 'racing' | 'done';
  race: Race;
  /** Each kart's points in the cup, and what the last race added. */
  points: number[];
  gained: number[];
  score: number;
}

export type Cue =
  | { kind: 'count'; left: number }
  | {
      kind: 'boost';
      kart: number;
      from: 'drift' | 'pad' | 'trick' | 'start' | 'chilli';
      tier: number;
    }
  | { kind: 'charged'; kart: number; tier: number }
  | { kind: 'hop' | 'jump' | 'land' | 'wall' | 'gem' | 'crate'; kart: number }
  | { kind: 'saved' | 'cut' | 'smash'; kart: number }
  | { kind: 'bump'; kart: number; other: number }
  | { kind: 'used'; kart: number; item: Item }
  | { kind: 'hit'; kart: number; by: number | null }
  | { kind: 'lap'; kart: number; lap: number }
  | { kind: 'finish'; kart: number; place: number }
  | { kind: 'cup'; place: number };

export type RaceWorld = World<Cue>;
