import type { Vec } from '@playloft/engine/rules';

export type IslandId = 'palm' | 'maple' | 'frost' | 'ember';
export type Options = { island: IslandId };

export const SKY = { width: 600, height: 400 };

export type Model = 'prop' | 'jet' | 'copter' | 'seaplane' | 'blimp';
export type Field = 'strip' | 'runway' | 'pad' | 'lagoon';

export interface Craft extends Vec {
  id: number;
  model: Model;
  heading: number;
  path: Vec[];
  /** Its path ends at its own field. */
  isCleared: boolean;
  /** Ticks until it is in the sky. Until then it is only announced. */
  due: number;
  /** Ticks since it touched down, or null in the air. */
  rolled: number | null;
  /** The sight that its passengers ask for, until they have seen it. */
  wish: number | null;
  isDelighted: boolean;
  /** A flight that is late has a clock, until that runs out. */
  clock: { ticksLeft: number; ticks: number } | null;
  isNear: boolean;
  isInStorm: boolean;
}

export interface Storm extends Vec {
  drift: Vec;
}

export interface State extends Options {
  ticks: number;
  crafts: Craft[];
  storms: Storm[];
  nextId: number;
  untilArrival: number;
  lives: number;
  landed: number;
  score: number;
  isOpen: boolean;
}

export type Cue =
  | { kind: 'cleared' | 'announced' | 'near' | 'tossed' | 'admired' | 'bumped'; at: Vec }
  | { kind: 'landed'; at: Vec; model: Model; isDelighted: boolean; points: number; count: number };
