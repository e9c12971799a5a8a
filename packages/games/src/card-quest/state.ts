import type { BeastId } from './beasts';
import type { Card, Color } from './cards';
import type { RelicId } from './relics';

export const CLIMBERS = ['marmot', 'stoat', 'tortoise', 'squirrel'] as const;
export type Climber = (typeof CLIMBERS)[number];
export type Options = { climber: Climber };

/** `weak` and `daze` count turns. */
export interface Fighter {
  health: number;
  full: number;
  block: number;
  might: number;
  weak: number;
  daze: number;
}

export interface Foe extends Fighter {
  kind: BeastId;
  frost: number;
  /** Its place in its list of intents. */
  step: number;
}

export interface Fight {
  /** The beaten stay in their places, at no health. */
  foes: Foe[];
  hand: Card[];
  pile: Card[];
  spent: Card[];
  energy: number;
  turn: number;
  /** The colours played in this turn, and how many of those cards were tied. */
  rope: Color[];
  ties: number;
  grit: number;
  spikes: number;
  shelter: number;
  knack: number;
  winter: number;
}

export type Site = 'fight' | 'elite' | 'camp' | 'shop' | 'chest' | 'boss';

export interface Ledge {
  site: Site;
  /** The columns of the next row that it leads to. */
  onward: number[];
}

export type Choice =
  | { kind: 'card' | 'train' | 'drop'; card: Card; price: number }
  | { kind: 'relic'; relic: RelicId; price: number }
  | { kind: 'rest' | 'practise' | 'lighten' | 'leave'; price: number };

export interface State extends Options {
  level: number;
  hero: Fighter;
  deck: Card[];
  relics: RelicId[];
  nuts: number;
  slope: number;
  trail: Ledge[][];
  /** The column that she took in each row of this slope. */
  path: number[];
  /** She is in a fight, or has choices before her, or else is at the map. */
  fight?: Fight;
  choices: Choice[];
  isWon: boolean;
  score: number;
}

export type Cue =
  | { kind: 'played'; card: Card; isTied: boolean; ties: number }
  | { kind: 'struck'; foe: number; damage: number; isFrost: boolean }
  | { kind: 'acted'; foe: number; damage: number; isAttack: boolean }
  | { kind: 'beaten'; foe: number; beast: BeastId; isFrost: boolean }
  | { kind: 'won'; site: Site; nuts: number }
  | { kind: 'arrived'; site: Site }
  | { kind: 'chose'; choice: Choice }
  | { kind: 'blocked'; block: number };

export const MOST_IN_HAND = 8;
export const COLUMNS = 3;

export const siteOf = ({ trail, path }: State): Site | undefined =>
  trail[path.length - 1]?.[path[path.length - 1] ?? 0]?.site;
