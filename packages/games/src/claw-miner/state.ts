import type { Vec } from '@playloft/engine/rules';

export type Digger = 'sandy' | 'flint' | 'opal' | 'rex';
export type Options = { digger: Digger };

/** The winch is at the origin, and the pit lies below it between two timber walls. */
export const HALF_WIDTH = 190;
export const DEPTH = 390;

export type Bone = 'skull' | 'ribs' | 'tail';
export type Kind =
  | 'nugget'
  | 'gold'
  | 'boulder'
  | 'pebble'
  | 'rock'
  | 'gem'
  | 'sack'
  | 'mole'
  | 'keg'
  | 'geode'
  | Bone;
export type Gear = 'dynamite' | 'oil' | 'glass' | 'lamp';

export interface Find extends Vec {
  id: number;
  kind: Kind;
  /** A mole walks this far to each side. */
  roam: number;
}

export interface Claw {
  /** From straight down, towards the right. */
  angle: number;
  /** Rope that is out, as if no wall were in its way. */
  length: number;
  going: 'swinging' | 'down' | 'up';
  load: Find | null;
  isBanked: boolean;
}

export interface State extends Options {
  dig: number;
  stage: 'ready' | 'digging' | 'shop' | 'bust';
  ticksLeft: number;
  swing: number;
  claw: Claw;
  finds: Find[];
  bones: Bone[];
  /** Dynamite keeps. The rest lasts for one dig. */
  gear: Record<Gear, number>;
  purse: number;
  score: number;
}

export type Cue =
  | { kind: 'cast' | 'bought' | 'tick' }
  | { kind: 'banked' | 'blast'; at: Vec }
  | { kind: 'grabbed'; at: Vec; find: Kind }
  | { kind: 'landed'; find: Kind; worth: number; isBanked: boolean }
  | { kind: 'skeleton'; worth: number }
  | { kind: 'paid'; dig: number };
