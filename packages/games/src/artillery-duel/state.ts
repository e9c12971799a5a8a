import type { Vec } from '@playloft/engine/rules';

export const CROPS = [
  'turnip',
  'pumpkin',
  'peas',
  'potato',
  'melon',
  'corn',
  'carrot',
  'mud',
  'chilli',
  'beehive',
] as const;
export type Crop = (typeof CROPS)[number];
export type Build = 'barrow' | 'tractor' | 'haywain' | 'vane' | 'punt';
export type Options = { company: 'alone' | 'friend'; cart: Build };

/** `lean` is in half degrees from straight up, towards +x. */
export interface Shot {
  crop: Crop;
  lean: number;
  power: number;
}

export type Order = Shot | { drive: number };

export interface Cart {
  x: number;
  build: Build;
  health: number;
  mostHealth: number;
  fuel: number;
  /** By crop. Turnips never run out. */
  stock: number[];
  last: Shot;
}

/** Heights run up from nought, and speeds are a tick. */
export interface Missile extends Vec {
  crop: Crop;
  velocity: Vec;
  ticks: number;
  /** Bounces made, or ticks spent rolling or drilling. */
  spent: number;
  /** It has been through a thundercloud. */
  isCharged?: true;
  /** A kernel of corn, which does not pop again if it is lifted. */
  isPopped?: true;
}

/** Something on the field that a throw can meet. */
export interface Fixture extends Vec {
  kind:
    | 'snowman'
    | 'balloon'
    | 'windmill'
    | 'keg'
    | 'geyser'
    | 'thundercloud'
    | 'crows'
    | 'moonlet';
}

export interface Field {
  /** The height of each column. */
  ground: number[];
  carts: Cart[];
  missiles: Missile[];
  wind: number;
  gravity: number;
  /** The height of the flood, or nought. */
  water: number;
  /** Nets at both ends throw back what would have flown off. */
  hasNets: boolean;
  /** A throw skids on for a while where it lands. */
  isIcy: boolean;
  fixtures: Fixture[];
  seat: number;
}

export interface Duel extends Field {
  level: number;
  step: 'aiming' | 'flying' | 'over';
  restTicks: number;
  turns: number;
  /** By seat, the rounds won. */
  rounds: number[];
}

export type Cue =
  | { kind: 'fired'; seat: number; crop: Crop }
  | { kind: 'burst'; crop: Crop; at: Vec }
  | { kind: 'hurt'; seat: number; by: number; damage: number; crop: Crop }
  | { kind: 'met'; fixture: Fixture['kind'] | 'water' | 'net'; at: Vec }
  | { kind: 'soaked'; seat: number; damage: number }
  | { kind: 'round'; seat: number }
  | { kind: 'drove' | 'turn' };
