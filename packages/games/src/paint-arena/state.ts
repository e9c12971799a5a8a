import { at, cos, sin, type Strength, TAU, type Vec, vec } from '@playloft/engine/rules';
import { type Arena, ARENAS } from './arena';
import { LEVELS_AN_ARENA } from './levels';

export const GUN_IDS = ['marker', 'scatter', 'lance', 'bucket'] as const;
export type GunId = (typeof GUN_IDS)[number];
export type Options = { gun: GunId; rivals: Strength };
export type RobotKind = 'rookie' | 'dasher' | 'flier' | 'guard' | 'sprayer' | 'marksman' | 'boss';

/** A place on the floor, and a height above it. */
export interface Spot extends Vec {
  height: number;
}

export interface Robot extends Vec {
  id: number;
  kind: RobotKind;
  angle: number;
  step: Vec;
  /** Hits taken. A foe with enough becomes a friend, and a friend with enough shuts down. */
  coats: number;
  isFriend: boolean;
  /** Ticks until it may fire. */
  reload: number;
  isAiming: boolean;
}

export interface Ball extends Spot {
  velocity: Spot;
  from: 'player' | 'friend' | 'foe';
}

export interface Controls {
  /** One of `WALKS` ways round from straight ahead, or `STILL`. */
  walk: number;
  /** In quarters of a degree. */
  aim: number;
  tilt: number;
  fire: boolean;
}

export interface State extends Options {
  level: number;
  player: Vec & Controls & { step: Vec; reload: number; hearts: number; safeUntil: number };
  robots: Robot[];
  balls: Ball[];
  /** Each is there from a tick on. */
  barrels: (Vec & { from: number })[];
  pots: (Vec & { from: number })[];
  /** Waves begun, and those of this one that have yet to come in. */
  wave: number;
  waiting: RobotKind[];
  nextGate: number;
  lastId: number;
  painted: number;
  lastPainted: { ticks: number; streak: number };
  isWon: boolean;
  score: number;
  ticks: number;
  hasBegun: boolean;
}

export type Cue =
  | { kind: 'fire' | 'heal' | 'hurt' | 'won' }
  | { kind: 'wave'; wave: number }
  | { kind: 'splat'; ball: Ball; before: Spot }
  | { kind: 'hit' | 'blocked'; at: Spot; from: Ball['from'] }
  | { kind: 'shot' | 'enter' | 'shutdown'; at: Vec }
  | { kind: 'burst'; at: Vec; painted: number }
  | { kind: 'painted'; at: Vec; robot: RobotKind; points: number; streak: number; friends: number };

export const WALKS = 16;
/** @alias The number after the last direction means none. */
export const STILL = WALKS;
export const AIMS = 1440;
export const MOST_TILT = 200;
export const EYE_METRES = 1.6;
export const MOST_HEARTS = 5;

export const arenaOf = (level: number): Arena =>
  at(ARENAS, Math.floor((level - 1) / LEVELS_AN_ARENA));
export const radiansOf = (aim: number): number => (aim * TAU) / AIMS;
export const aimOf = (radians: number): number => Math.round((radians / TAU) * AIMS);

export function velocityOf(angle: number, tilt: number, speed: number): Spot {
  return { ...vec.fromAngle(angle, speed * cos(tilt)), height: speed * sin(tilt) };
}
