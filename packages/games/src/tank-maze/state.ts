import type { Vec } from '@playloft/engine/rules';

export type Model = 'acorn' | 'hare' | 'tortoise' | 'magpie';
export type Options = { people: '1' | '2' | '3'; tank: Model };
export type Boss = 'stag' | 'queen' | 'mantis' | 'goliath' | 'emperor';
export type Foe =
  | 'stump'
  | 'beetle'
  | 'wasp'
  | 'spider'
  | 'snail'
  | 'hornet'
  | 'moth'
  | 'caterpillar'
  | 'stinkbug'
  | 'ant'
  | 'pillbug'
  | 'nurse'
  | 'bombardier'
  | 'firefly'
  | 'cocoon'
  | Boss;
export type Perk = 'bounce' | 'fan' | 'speed' | 'rapid' | 'heart' | 'heavy' | 'bark' | Trick;
/** A seed that bursts where it hits, cuts through other seeds, or curves towards a foe. */
export type Trick = 'burst' | 'thorn' | 'seek';
export type Tile = 'lawn' | 'hedge' | 'crate' | 'pond' | 'mud' | 'puffball' | 'toadstool';

export interface Gun {
  /** Tiles a tick. */
  speed: number;
  bounces: number;
  reloadTicks: number;
  shells: number;
  damage: number;
  tricks: Trick[];
  /** It throws bombs over the hedges, in place of seeds. */
  lobs?: true;
}

/** Places are in tiles, and headings in the compass's steps. */
export interface Tank extends Vec {
  id: number;
  kind: Model | Foe;
  /** People have the first ids, and in a mission every foe is on one side. */
  side: number;
  heading: number;
  wanted: number;
  isDriving: boolean;
  isAiming: boolean;
  pace: number;
  gun: Gun;
  hearts: number;
  mostHearts: number;
  reloadTicks: number;
  safeTicks: number;
  /** How many more hits her bark will take in this room. */
  bark: number;
}

export interface Shell extends Vec {
  id: number;
  velocity: Vec;
  side: number;
  bounces: number;
  bounced: number;
  damage: number;
  tricks: Trick[];
}

/** It hurts every side but its own. */
export interface Bomb extends Vec {
  side: number;
  fuseTicks: number;
}

export interface State {
  level: number;
  people: number;
  step: 'ready' | 'fight' | 'choice' | 'pause' | 'won' | 'lost';
  /** Counts from 0. Among friends, a room is a round. */
  room: number;
  ticks: number;
  tiles: Tile[];
  tanks: Tank[];
  shells: Shell[];
  bombs: Bomb[];
  lastId: number;
  offers: (Vec & { perk: Perk })[];
  perks: Perk[];
  wins: number[];
  score: number;
}

export type Cue =
  | { kind: 'fired'; side: number; at: Vec }
  | { kind: 'bounced' | 'splintered' | 'fizzled' | 'blasted' | 'glanced' | 'mended'; at: Vec }
  | { kind: 'hit'; isFoe: boolean; isOut: boolean; bounced: number; points: number; at: Vec }
  | { kind: 'cleared' }
  | { kind: 'chose'; perk: Perk };
