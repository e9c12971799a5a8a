import type { Vec } from '@playloft/engine/rules';

export type Angler = 'ollie' | 'pearl' | 'barnacle' | 'skipper';
export type Options = { angler: Angler };

/** The surface is at y = 0. */
export const HALF_WIDTH = 170;

export type Tackle = 'line' | 'creel' | 'floats';

export interface Swimmer {
  id: number;
  /** A species by its number, or something else. */
  kind: number | 'jelly' | 'clam';
  y: number;
  /** In units a tick. */
  pace: number;
  /** How far along its round, to one side and back, it was at the start. */
  phase: number;
  /** How far along that round its sudden turns have moved it. */
  turns?: number;
}

export interface Catch {
  kind: number | 'clam';
  worth: number;
}

export interface State extends Options {
  level: number;
  ticks: number;
  going: 'boat' | 'down' | 'up' | 'home';
  castsLeft: number;
  hook: Vec;
  target: number;
  sea: Swimmer[];
  hooked: Catch[];
  /** Touches that this cast can still shrug off on its way down. */
  floats: number;
  /** Nothing bites or stings until then. */
  calmUntil: number;
  tackle: Record<Tackle, number>;
  /** The wanted species that are in the boat. */
  prizes: number[];
  purse: number;
  score: number;
}

export type Cue =
  | { kind: 'cast' | 'bought' }
  | { kind: 'glanced' | 'stung' | 'grazed'; at: Vec }
  | { kind: 'turned'; at: Vec; isLineOut: boolean }
  | { kind: 'hooked'; at: Vec; worth: number; count: number; isPrize: boolean }
  | { kind: 'landed'; worth: number; count: number; prizes: number[] };
