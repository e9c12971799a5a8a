import type { Vec } from '@playloft/engine/rules';

export type Model = 'acorn' | 'hare' | 'tortoise' | 'magpie';
export type Options = { people: '1' | '2' | '3'; tank: Model };
export type Foe = 'stump' | 'beetle' | 'wasp' | 'spider' | 'snail' | 'hornet' | 'moth' | 'stag';
export type Perk = 'bounce' | 'fan' | 'speed' | 'rapid' | 'heart' | 'heavy';
export type Tile = 'lawn' | 'hedge' | 'crate' | 'pond';

export interface Gun {
  /** Tiles a tick. */
  speed: number;
  bounces: number;
  reloadTicks: number;
  shells: number;
  damage: number;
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
}

export interface Shell extends Vec {
  id: number;
  velocity: Vec;
  side: number;
  bounces: number;
  bounced: number;
  damage: number;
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
  lastId: number;
  offers: (Vec & { perk: Perk })[];
  perks: Perk[];
  wins: number[];
  score: number;
}

export type Cue =
  | { kind: 'fired'; side: number; at: Vec }
  | { kind: 'bounced' | 'splintered' | 'fizzled'; at: Vec }
  | { kind: 'hit'; isFoe: boolean; isOut: boolean; bounced: number; points: number; at: Vec }
  | { kind: 'cleared' }
  | { kind: 'chose'; perk: Perk };
