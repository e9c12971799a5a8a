import type { Vec } from '@playloft/engine/rules';

export type Frog = 'lime' | 'tomato' | 'dart' | 'moon';
export type Options = { frog: Frog };

/** The ground is at y = 0, and all that is above it has a negative y. */
export const HALF_WIDTH = 180;

export type Bloom = 'daisy' | 'tulip' | 'bell';
/** A dandelion clock bears one bounce, a toadstool is a spring, and a thistle pricks. */
export type Plant = Bloom | 'clock' | 'toadstool' | 'thistle';

export interface Perch extends Vec {
  id: number;
  plant: Plant;
  /** How far it sways to each side. */
  sway: number;
  /** A shy flower shuts for a moment now and then. */
  isShy: boolean;
  bouncedAt: number | null;
}

/** A wasp, or a butterfly. */
export interface Insect extends Vec {
  id: number;
  sway: number;
}

export interface State extends Options {
  ticks: number;
  x: number;
  y: number;
  target: number;
  /** Upwards, in units a tick. */
  rise: number;
  perches: Perch[];
  wasps: Insect[];
  butterflies: Insect[];
  /** A butterfly that she has caught makes one odd flower count as the kind that she is gathering. */
  hasButterfly: boolean;
  /** The highest perch of the way that can always be taken. */
  crest: Vec;
  nextId: number;
  /** Flowers of one kind that she has just bounced on. */
  posy: { bloom: Bloom | null; count: number };
  /** Nothing can hurt her while she soars. */
  isSoaring: boolean;
  bouquets: number;
  safeUntil: number;
  highest: number;
  /** The top of the mist. */
  mist: number;
  lives: number;
  bonus: number;
  hasLeapt: boolean;
}

export type Cue =
  | { kind: 'bounced'; at: Vec; plant: Plant; posy: number }
  | { kind: 'bouquet'; at: Vec; inARow: number; points: number }
  | { kind: 'stomped' | 'stung' | 'fell' | 'befriended' | 'pollinated'; at: Vec }
  | { kind: 'reached'; at: Vec; tier: number };
