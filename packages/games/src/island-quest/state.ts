import type { Vec } from '@playloft/engine/rules';
import type { Input } from '../kits/cups/input';

export type Hero = 'pip' | 'reed' | 'boulder' | 'ember';
export type Options = { hero: Hero };
export type Breed =
  | 'jelly'
  | 'crab'
  | 'puffer'
  | 'bat'
  | 'golem'
  | 'urchin'
  | 'hermit'
  | 'wisp'
  | 'guardian';
export type Guise = 'octopus' | 'crab' | 'jelly' | 'angler' | 'kraken';
/** What brings out a temple's key. */
export type Trial = 'chimes' | 'ambush' | 'lamps' | 'echo' | 'race';
export type Prize = 'key' | 'heart' | 'blade' | 'pearls' | 'sandals' | 'whirl' | 'tonic';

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
   * `L` a locked door, `T` a way in or out, `p` a chime stone, `x` thorns, `s` quicksand,
   * `k` spikes that rise and fall, and `*` the lighthouse.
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
  rungAtTicks: number;
  trial: Trial;
  /** In a trial of lamps: which stones have yet to be trodden, or were trodden once too often. */
  owed: boolean[];
  guise: Guise;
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
  /** Her swing goes all round her. */
  hasWhirl: boolean;
  /** Beaten foes heal her twice as often. */
  hasTonic: boolean;
  keys: number;
  /** The sickle, then the flippers, then the mallet. */
  tools: number;
  pearls: number;
  faints: number;
  shots: (Vec & { velocity: Vec })[];
}

export type Cue =
  | { kind: 'swung' | 'rolled' | 'hurt' | 'fainted' | 'entered' | 'unlocked' | 'spat' }
  | { kind: 'cut' | 'glanced' | 'struck' | 'beaten'; at: Vec }
  | { kind: 'chimed'; rung: number }
  | { kind: 'opened'; prize: Prize }
  | { kind: 'tool'; tool: number };
