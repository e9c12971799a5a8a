export type Style = 'brick' | 'seaside' | 'lantern' | 'glass';
export type Options = { style: Style };

export type Axis = 'x' | 'z';
export type Span = [from: number, to: number];
export type Plan = Record<Axis, Span>;

/** How a storey crosses the sky. */
export type Gait = 'steady' | 'gusty' | 'express' | 'shy' | 'foggy' | 'halting' | 'runaway';

export interface Slab {
  axis: Axis;
  gait: Gait;
  /** From the top of the tower, along its axis. */
  offset: number;
  way: number;
  age: number;
  /** In units a tick, before its gait. */
  pace: number;
  /** The side, -1 or 1, on which brackets stand out from the tower, or else 0. */
  bracket: number;
}

export interface State extends Options {
  level: number;
  storeys: Plan[];
  /** Null until the ground floor is laid. */
  slab: Slab | null;
  streak: number;
  /** Storeys that may miss altogether. */
  spares: number;
  score: number;
  /** A tower that is `cramped` reached its height with too few tenants. */
  ending: 'built' | 'cramped' | 'missed' | null;
}

export type Cue =
  | {
      kind: 'laid';
      storey: number;
      fit: 'trimmed' | 'held' | 'perfect' | 'balcony';
      streak: number;
      tenants: number;
    }
  | { kind: 'fell'; piece: Plan; storey: number; isWhole: boolean };
