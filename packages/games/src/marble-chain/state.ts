import type { Vec } from '@playloft/engine/rules';

export type Octopus = 'olly' | 'inka' | 'dot';
export interface Options {
  octopus: Octopus;
}

/** An ebb drives the chain back, and an urchin bursts among its neighbours. */
export type Gift = 'ebb' | 'urchin';

export interface Pearl {
  hue: number;
  /** How far it is along its track. Below zero it is yet to come. */
  along: number;
  /** A pearl that has just been shot in grows from 0 to 1, easing the others aside. */
  girth: number;
  gift: Gift | null;
  /** How many matches in a row have led to the gap behind it. */
  cascade: number;
}

export interface Shot extends Vec {
  velocity: Vec;
  hue: number;
}

export interface State {
  level: number;
  octopus: Octopus;
  /** One for each track, from its hindmost pearl to its foremost. */
  chains: Pearl[][];
  shots: Shot[];
  hand: [loaded: number, next: number];
  /** In tenths of a degree. */
  angle: number;
  reloadTicks: number;
  ebbTicks: number;
  /** Pearls cleared towards the next pluck. */
  charge: number;
  /** The greatest share of a track that a chain has covered. */
  closest: number;
  hasStarted: boolean;
  ticks: number;
  score: number;
}

export type Cue =
  | { kind: 'shot' | 'swapped' | 'charged' | 'ebb' }
  | { kind: 'joined' | 'burst'; at: Vec }
  | { kind: 'plucked'; at: Vec; hue: number }
  | { kind: 'matched'; at: Vec; pearls: (Vec & { hue: number })[]; cascade: number; points: number }
  | { kind: 'cleared'; points: number };
