import type { Strength, Vec } from '@playloft/engine/rules';

export const YARNS = ['candy', 'bumble', 'fairisle', 'dragon'] as const;
export type Yarn = (typeof YARNS)[number];

export interface Options {
  yarn: Yarn;
  rivals: Strength;
}

export interface Worm extends Vec {
  /** Hers is 0. */
  id: number;
  heading: number;
  wanted: number;
  isDashing: boolean;
  /** Where her head has been, newest first, a stitch apart. */
  stitches: Vec[];
  /** In stitches. */
  length: number;
  /** While this lasts she passes through everything, and everything through her. */
  ghostTicks: number;
}

export interface Snack extends Vec {
  /** Buttons lie about, and fluff is what a worm leaves. */
  kind: 'button' | 'fluff' | 'magnet' | 'thimble';
  tint: number;
}

export interface Moth extends Vec {
  heading: number;
}

export interface State {
  level: number;
  yarn: Yarn;
  skill: number;
  worth: number;
  phase: 'waiting' | 'running' | 'won' | 'lost';
  clock: number;
  /** Hers comes first. */
  worms: Worm[];
  lastWorm: number;
  snacks: Snack[];
  moths: Moth[];
  /** Where the cat's paw will come down, and when. */
  paw: (Vec & { landsAt: number }) | null;
  hearts: number;
  magnetTicks: number;
  loopedAt: number;
  unravelled: number;
  mothsCaught: number;
  points: number;
}

export type Cue =
  | { kind: 'ate'; snack: Snack }
  | { kind: 'looped'; ring: Vec[]; snacks: Snack[]; moths: Vec[]; worms: number; points: number }
  | { kind: 'unravelled'; id: number; at: Vec; isHers: boolean }
  | { kind: 'hurt' | 'snipped' | 'swatted'; at: Vec };
