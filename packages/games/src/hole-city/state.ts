import { type Strength, TICKS_PER_SECOND, type Vec } from '@playloft/engine/rules';
import type { Flavour, Kind } from './things';
import type { Lot } from './town';

export const MOUTH_IDS = ['gulp', 'zip', 'gourmet', 'tough'] as const;
export type MouthId = (typeof MOUTH_IDS)[number];
export type Options = { mouth: MouthId; rivals: Strength };

export interface Hole extends Vec {
  id: number;
  velocity: Vec;
  /** One of `HEADINGS` ways round the compass, or `STILL`. */
  heading: number;
  mass: number;
  score: number;
  /** The ticks at which each of these ends. */
  goneUntil: number;
  safeUntil: number;
  hotUntil: number;
  soreUntil: number;
}

export interface State extends Options {
  level: number;
  lots: Lot[];
  metres: number;
  /** The player's is first. */
  holes: Hole[];
  craving: Flavour;
  ticks: number;
  hasBegun: boolean;
}

export type Cue =
  | {
      kind: 'gulp';
      hole: number;
      thing: Kind;
      at: Vec & { angle: number };
      points: number;
      isCraved: boolean;
    }
  | { kind: 'devoured'; hole: number; prey: number; points: number }
  | { kind: 'craving' | 'time' };

export const PLAYER = 0;
export const HEADINGS = 32;
/** @alias The number after the last direction means none. */
export const STILL = HEADINGS;
export const MATCH_TICKS = 75 * TICKS_PER_SECOND;
export const CRAVING_TICKS = 12.5 * TICKS_PER_SECOND;

export const radiusOf = ({ mass }: Pick<Hole, 'mass'>): number => Math.sqrt(1.1 + mass / 42);

export function canDevour(hunter: Hole, prey: Hole, ticks: number): boolean {
  return (
    ticks >= hunter.goneUntil && ticks >= prey.safeUntil && radiusOf(hunter) > 1.25 * radiusOf(prey)
  );
}

/** From 1. A tie goes to the player. */
export function placeIn({ holes }: State, hole: Hole): number {
  return (
    1 +
    holes.filter(({ score, id }) => score > hole.score || (score === hole.score && id < hole.id))
      .length
  );
}
