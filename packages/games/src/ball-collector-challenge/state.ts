/** What a run holds, and what can be read from it. */
import { sum, type Vec } from '@playloft/engine/rules';
import type { Ball } from './balls';
import type { Colour } from './plan';
import { hasHandle, type Rod, type Station, vesselOf } from './vessel';

/** What the bright balls look like. It changes nothing else. */
export type Pattern = 'candy' | 'marbles' | 'pearls' | 'planets';
export type Options = { balls: Pattern };

export interface State {
  level: number;
  pattern?: Pattern;
  /** Added to each pin's number in a move, so that the moves of one ticket fit no other. */
  pinShift?: number;
  balls: Ball[];
  nextId: number;
  /** The stations whose pins were pulled or whose rocks were blown away, in order. */
  opened: number[];
  unlocked: boolean;
  /** In the order that they fell in. */
  cupped: { cup: number; id: number; kind: Colour }[];
  wrecked: boolean;
  /** `depth` is the sum of the balls' depths when it was last measured. */
  pouring: { ticks: number; depth: number; lulls: number } | null;
}

export type Cue =
  | {
      kind: 'pulled' | 'crumbled' | 'unlocked' | 'multiplied' | 'warped' | 'collected';
      station: Station;
    }
  | { kind: 'coloured' | 'lost' | 'blast'; at: Vec };

const SHARE_NEEDED = 0.8;

export const neededIn = ({ goal }: Station): number => Math.ceil(goal * SHARE_NEEDED);
export const goalOf = (state: State): number => sum(vesselOf(state).cups.map(({ goal }) => goal));
export const countIn = ({ cupped }: State, { id }: Station): number =>
  cupped.filter(({ cup }) => cup === id).length;

export const isFilled = (state: State): boolean =>
  vesselOf(state).cups.every((cup) => countIn(state, cup) >= neededIn(cup));

export const pinsLeft = (state: State): Station[] =>
  vesselOf(state).stations.filter((pin) => hasHandle(pin) && !state.opened.includes(pin.id));

export const isLocked = ({ unlocked }: Pick<State, 'unlocked'>, { kind }: Station): boolean =>
  kind === 'locked' && !unlocked;

export function rodsOf(state: State): Rod[] {
  const standing: Rod[] = [];
  for (const { id, rods } of vesselOf(state).stations) {
    const rod = rods[Number(state.opened.includes(id))];
    if (rod) standing.push(rod);
  }
  return standing;
}
