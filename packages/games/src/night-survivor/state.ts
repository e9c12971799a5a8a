import type { Vec } from '@playloft/engine/rules';

export const WEAPONS = [
  'spark',
  'halo',
  'fireflies',
  'match',
  'drips',
  'bolt',
  'bell',
  'cracker',
] as const;
/** Each evolves the weapon at its place in the list above. */
export const CHARMS = [
  'bellows',
  'beeswax',
  'lens',
  'slippers',
  'magnet',
  'oil',
  'glass',
  'twin',
] as const;
export const HERO_IDS = ['wick', 'tealight', 'taper', 'birthday', 'beeswax'] as const;
export type Weapon = (typeof WEAPONS)[number];
export type Charm = (typeof CHARMS)[number];
export type Gear = Weapon | Charm;
export type HeroId = (typeof HERO_IDS)[number];
export type Options = { hero: HeroId };
export type FoeKind =
  | 'moth'
  | 'gloom'
  | 'bat'
  | 'slug'
  | 'wisp'
  | 'spider'
  | 'cloud'
  | 'toad'
  | 'snuffer'
  | 'owl';

export interface Foe extends Vec {
  kind: FoeKind;
  id: number;
  health: number;
  full: number;
  struckAt: number;
  /** A way that it keeps to while it charges, until a tick. */
  charge?: Vec & { until: number };
}

export interface Flame extends Vec {
  weapon: Weapon;
  velocity: Vec;
  radius: number;
  damage: number;
  age: number;
  life: number;
  /** It burns all that it touches once in this many ticks. At 0 it goes out at its first touch. */
  pulse: number;
}

export interface Lamp extends Vec {
  /** Ticks that she has stood by it, and the tick at which it goes out. */
  kindled: number;
  litUntil: number;
}

export interface State extends Options {
  level: number;
  candle: Vec & { heading: number; wax: number; safeUntil: number };
  gear: Partial<Record<Gear, number>>;
  foes: Foe[];
  flames: Flame[];
  /** What foes throw. */
  drops: (Vec & { velocity: Vec; until: number })[];
  embers: (Vec & { worth: number; isDrawn: boolean })[];
  lamps: Lamp[];
  /** Embers towards the next choice, and the choices made. */
  glow: number;
  rank: number;
  offers: Gear[];
  lastId: number;
  banished: number;
  score: number;
  ticks: number;
  hasBegun: boolean;
}

export type Cue =
  | { kind: 'cast'; weapon: Weapon }
  | { kind: 'banished'; at: Vec; foe: FoeKind }
  | { kind: 'lamp'; at: Vec }
  | { kind: 'chosen'; gear: Gear; isEvolved: boolean }
  | { kind: 'hurt' | 'ember' | 'rank' | 'swarm' | 'boss' | 'dawn' };

export const HEADINGS = 16;
/** @alias The number after the last direction means none. */
export const STILL = HEADINGS;
/** The top rank of a weapon is its evolved form. */
export const EVOLVED = 6;
export const TOP_CHARM = 3;
export const SLOTS = 4;

export const rankOf = ({ gear }: State, item: Gear): number => gear[item] ?? 0;
export const isWeapon = (item: Gear): item is Weapon => WEAPONS.some((weapon) => weapon === item);
export const fullWax = (state: State): number =>
  (state.hero === 'beeswax' ? 140 : 100) + 30 * rankOf(state, 'beeswax');
export const glowNeeded = ({ rank }: State): number =>
  Math.round(4 + 4 * rank + 0.55 * rank * rank);
