import type { CouchOptions } from '../kits/couch/company';
import type { Series, SeriesCue } from '../kits/couch/series';

export const MOLES = ['digby', 'ruby', 'cobalt', 'fern'] as const;
export type MoleName = (typeof MOLES)[number];

/** Clockwise. */
export const WAYS = ['right', 'down', 'left', 'up'] as const;
export type Way = (typeof WAYS)[number];

/** A `rising` prism lies like `/`, and a `falling` one like `\`. Both can be walked over. */
export type Tile =
  | 'floor'
  | 'pillar'
  | 'rock'
  | 'rising'
  | 'falling'
  | 'keg'
  | 'water'
  | 'tunnel'
  | 'vent'
  | 'rubble';
export type Find = 'reach' | 'bomb' | 'speed' | 'hat' | 'boot';

export interface Options extends CouchOptions {
  mole: MoleName;
}

export interface Gear {
  reach: number;
  bombs: number;
  speed: number;
  hasHat: boolean;
  hasBoot: boolean;
}

export interface Mole extends Gear {
  name: MoleName;
  /** She is `stride` of the way from `cell` to the next one that she is facing. */
  cell: number;
  facing: Way;
  stride: number;
  wanted: Way | 'stand';
  safeTicks: number;
  isOut: boolean;
  rocks: number;
}

export interface Bomb {
  id: number;
  cell: number;
  /** The mine's own have no seat. */
  seat: number | null;
  reach: number;
  fuse: number;
  sliding: Way | null;
}

/** One cell of a blast, which came into it going `way` and leaves it going `onward`. */
export interface Lick {
  cell: number;
  way: Way;
  onward: Way;
  isBent: boolean;
}

export interface Flame extends Lick {
  ticks: number;
  seat: number | null;
}

export interface State {
  level: number;
  skill: number;
  worth: number;
  series: Series;
  tiles: Tile[];
  finds: { cell: number; find: Find }[];
  moles: Mole[];
  bombs: Bomb[];
  flames: Flame[];
  lastBomb: number;
  /** Ticks of play in this round. */
  clock: number;
  /** The first seat's points for rocks, finds and knockouts. */
  haul: number;
}

export type Cue =
  | SeriesCue
  | { kind: 'laid' | 'kicked' | 'saved' | 'tunnelled'; seat: number; cell: number }
  | { kind: 'found'; seat: number; cell: number; find: Find }
  | { kind: 'blast'; seat: number | null; cell: number; rocks: number[]; bends: number }
  | { kind: 'out'; seat: number; cell: number; by: number | null; isBent: boolean }
  | { kind: 'rockfall'; cell: number };
