import type { Vec } from '@playloft/engine/rules';
import type { Hoop, Thing } from './course';
import { t } from './messages';

export const BALL_RADIUS = 15;
export const MOST_FEATHERS = 2;
const HIGHEST_MULTIPLIER = 8;

/** What the phoenix grows into, and the clean passes in a row that each form takes. */
export const FORMS = [
  { from: 0, news: t('Hatchling') },
  { from: 2, news: t('Fledgling') },
  { from: 4, news: t('Firebird: melts ice') },
  { from: 7, news: t('Sunbird: draws gems') },
];
export const FIREBIRD = 2;
export const SUNBIRD = 3;

export type Mishap = 'missed' | 'wrong-way' | 'fell' | 'struck';

export type Bird = 'ember' | 'frost' | 'jade' | 'dusk';
export type Options = { flight: 'nest' | 'first' | 'second'; bird: Bird };

/** What each bird sets out with. */
const GIFTS: Record<Bird, Pick<State, 'streak' | 'feathers'>> = {
  ember: { streak: 0, feathers: 0 },
  frost: { streak: 4, feathers: 0 },
  jade: { streak: 0, feathers: 1 },
  dusk: { streak: 2, feathers: 1 },
};

export const giftsOf = (bird: Bird = 'ember'): (typeof GIFTS)[Bird] => GIFTS[bird];

export interface State {
  bird?: Bird;
  /** The hoops of a first lap that she skipped, which `passed` includes. */
  skipped?: number;
  /** On a flight from the nest, how many more early hoops she may miss and try again. */
  mercies?: number;
  ticks: number;
  /** False while the phoenix hovers for a tap: at the start, and after a rebirth. */
  flying: boolean;
  /** Where its spark is drifting to, to be born again. */
  perch: Vec | null;
  ball: Vec;
  velocity: Vec;
  /** The next hoop first. */
  hoops: Hoop[];
  things: Thing[];
  passed: number;
  /** The ball has touched a rim of the next hoop. */
  touched: boolean;
  /** Clean passes in a row. */
  streak: number;
  longestStreak: number;
  gems: number;
  feathers: number;
  score: number;
  mishap: Mishap | null;
}

export type Cue =
  | { kind: 'flap' | 'rim' | 'thawed' | 'reborn' }
  | { kind: 'mishap'; mishap: Mishap }
  | { kind: 'taken'; thing: Thing; points: number }
  | { kind: 'through'; hoop: Hoop; points: number };

export function multiplierOf({ streak }: State): number {
  return Math.min(HIGHEST_MULTIPLIER, streak + 1);
}

export function formOf({ streak }: State): number {
  return FORMS.findLastIndex(({ from }) => from <= streak);
}
