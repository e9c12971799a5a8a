import type { AnimalId } from './animals';
import type { Arrival, RaiderId } from './days';

export const FARMERS = ['granny', 'tom', 'vet', 'bo'] as const;
export type Farmer = (typeof FARMERS)[number];
export type Options = { farmer: Farmer };

/** `along` counts cells from the vegetables, towards the hedge that raiders come through. */
export interface Place {
  lane: number;
  along: number;
}

export interface Guard extends Place {
  id: number;
  kind: AnimalId;
  health: number;
  /** The steps at which it can next act, last acted, was last bitten, and ends its walk. */
  readyAt: number;
  actedAt: number;
  bittenAt: number;
  walksUntil: number;
}

export interface Raider extends Place {
  id: number;
  kind: RaiderId;
  health: number;
  /** A hare has its leap, and a mole is underground. */
  hasTrick: boolean;
  chilledUntil: number;
  stunnedUntil: number;
  struckAt: number;
  isBiting: boolean;
}

export interface Shot extends Place {
  from: AnimalId;
  start: number;
  /** The raiders that it has gone through. */
  passed: number[];
}

export interface State extends Options {
  level: number;
  /** Chosen before the day begins. */
  team: AnimalId[];
  hasBegun: boolean;
  restsUntil: Partial<Record<AnimalId, number>>;
  guards: Guard[];
  raiders: Raider[];
  shots: Shot[];
  /** By lane. Each clears it once. */
  rakes: boolean[];
  waves: Arrival[][];
  wave: number;
  nextWave: number;
  eggs: number;
  isOverrun: boolean;
  isFast: boolean;
  lastId: number;
  steps: number;
  score: number;
}

export type Cue =
  | { kind: 'called' | 'walked' | 'lost' | 'blast'; animal: AnimalId; at: Place }
  | { kind: 'attack'; animal: AnimalId; at: Place; marks: Place[] }
  | { kind: 'eggs'; at: Place; eggs: number }
  | { kind: 'routed'; raider: RaiderId; at: Place }
  | { kind: 'rake'; lane: number }
  | { kind: 'wave'; isRush: boolean };

export const teamSize = ({ farmer }: Options): number => (farmer === 'tom' ? 7 : 6);
