import { around, type Comet, REVEAL_SHARE } from './comets';
import { flightTicksAt, waveAt } from './waves';

export const LIVES = 3;
export const MOST_NOVAS = 2;
const CATCHES_A_MULTIPLIER = 5;
const TOP_MULTIPLIER = 8;

/** Where a voyage may begin: at which wave, and with how many novas. */
const STARTS = {
  pebble: { wave: 0, novas: 0 },
  marina: { wave: 2, novas: 0 },
  dune: { wave: 5, novas: 1 },
  cinder: { wave: 10, novas: 2 },
};

export type Options = { start: keyof typeof STARTS };

export const startAt = (planet: Options['start'] = 'pebble'): { wave: number; novas: number } =>
  STARTS[planet];

export interface State {
  begun: boolean;
  wave: number;
  /** How many segments clockwise the ring has been turned. */
  turned: number;
  /** The rest of the wave, nearest first. */
  comets: Comet[];
  /** The hits that the raider can still take. */
  raiderHealth: number;
  slowTicks: number;
  /** How many more wrong colours the ring will catch all the same. */
  prisms: number;
  novas: number;
  streak: number;
  caught: number;
  raidersBeaten: number;
  lives: number;
  score: number;
}

export type Cue =
  | { kind: 'turned' | 'wave' | 'nova' }
  | { kind: 'beaten'; points: number }
  | { kind: 'met' | 'blasted'; comet: Comet; points: number };

export function colorFacing({ wave, turned }: State, lane: number): number {
  return around(lane - turned, waveAt(wave).segments);
}

export function isDisguised({ wave }: State, { kind, ticksLeft }: Comet): boolean {
  return kind === 'trickster' && ticksLeft > REVEAL_SHARE * flightTicksAt(wave);
}

export function shownColor(state: State, comet: Comet): number {
  return isDisguised(state, comet) ? comet.other : comet.color;
}

export function multiplierOf({ streak }: State): number {
  return Math.min(TOP_MULTIPLIER, 1 + Math.floor(streak / CATCHES_A_MULTIPLIER));
}

/** How much of a tick the comets fly in each tick. */
export function paceOf({ slowTicks }: State): number {
  return slowTicks > 0 ? 0.5 : 1;
}
