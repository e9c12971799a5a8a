import type { Vec } from '@playloft/engine/rules';
import type { Input } from '../kits/cups/input';

export type Hero = 'pip' | 'reed' | 'boulder' | 'ember';
export type Options = { hero: Hero };
export type Breed = 'jelly' | 'crab' | 'puffer' | 'bat' | 'golem' | 'guardian';
export type Prize = 'key' | 'heart' | 'blade' | 'pearls' | 'sandals';

/** Places are in tiles, and speeds are a tick. */
export interface Foe extends Vec {
  breed: Breed;
  home: Vec;
  velocity: Vec;
  health: number;
  /** Through its round of resting, warning and attacking. */
  ticks: number;
  hurtTicks: number;
}

export interface Chest {
  cell: number;
  prize: Prize;
  isOpen: boolean;
}

/** The island, or one of its three temples, as rooms of nine tiles by nine. */
export interface Place {
  columns: number;
  rows: number;
  /**
   * A letter a tile: `.` ground, `#` a wall, `~` the sea, `b` brambles, `w` a stream, `r` a boulder,
   * `L` a locked door, `T` a way in or out, `p` a chime stone, `x` thorns and `*` the lighthouse.
   */
  tiles: string;
  /** By room: which tool it takes to get there, from 0 for none, and whether she has been. */
  zones: number[];
  seen: boolean[];
  /** A temple's way out, or on the island the three ways in. */
  doors: number[];
  foes: Foe[];
  chests: Chest[];
  /** The chime stones in their order. Treading them all brings out the key. */
  chimes: number[];
  rung: number;
}

export interface State {
  level: number;
  hero: Hero;
  step: 'ready' | 'roaming' | 'won' | 'lost';
  ticks: number;
  places: Place[];
  /** 0 is the island. */
  place: number;
  at: Vec;
  /** Where she comes round after a faint. */
  camp: Vec;
  facing: Vec;
  input: Input;
  swingTicks: number;
  rollTicks: number;
  safeTicks: number;
  hearts: number;
  mostHearts: number;
  blade: number;
  pace: number;
  keys: number;
  /** The sickle, then the flippers, then the mallet. */
  tools: number;
  pearls: number;
  faints: number;
  shots: (Vec & { velocity: Vec })[];
}

export type Cue =
  | { kind: 'swung' | 'rolled' | 'hurt' | 'fainted' | 'entered' | 'unlocked' | 'spat' }
  | { kind: 'cut' | 'struck' | 'beaten'; at: Vec }
  | { kind: 'chimed'; rung: number }
  | { kind: 'opened'; prize: Prize }
  | { kind: 'tool'; tool: number };
