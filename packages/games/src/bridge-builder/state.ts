import type { Vec } from '@playloft/engine/rules';
import type { Solved } from '../kits/puzzles/feats';

export const MATERIAL_IDS = ['road', 'wood', 'steel', 'cable'] as const;
export type Material = (typeof MATERIAL_IDS)[number];
export type Vehicle = 'car' | 'van' | 'bus' | 'logger' | 'roller';
export type Options = { hat: string };

/** Its ends are points of the grid, with y up and the road at nought. */
export interface Beam {
  from: Vec;
  to: Vec;
  material: Material;
}

export interface Joint extends Vec {
  velocity: Vec;
  /** Nought for an anchor. */
  lightness: number;
  weight: number;
}

export interface Member {
  first: number;
  second: number;
  length: number;
  material: Material;
  /** The share of what it can bear, now and at worst. It breaks at 1. */
  strain: number;
  worst: number;
}

export interface Driver extends Vec {
  vehicle: Vehicle;
  slope: number;
  fall: number;
}

/** A shortage of steel, or weather that adds to the load. */
export type Hardship = 'timber' | 'gale' | 'snow' | 'quake';

export interface Trial {
  hardship: Hardship | null;
  joints: Joint[];
  members: Member[];
  drivers: Driver[];
  ticks: number;
  /** Since something went wrong. */
  ruinTicks: number;
}

export interface State {
  level: number;
  hat: string;
  /** Where the near bank ends. It differs by ticket, so that one log fits one site. */
  origin: number;
  beams: Beam[];
  trial: Trial | null;
  /** Each beam's worst strain in the last trial, by its two ends. */
  scars: Record<string, number>;
  trials: number;
  isWon: boolean;
}

export type Cue =
  | { kind: 'built' | 'removed' | 'begun' | 'failed' }
  | { kind: 'snapped' | 'splashed'; at: Vec }
  | Solved;
