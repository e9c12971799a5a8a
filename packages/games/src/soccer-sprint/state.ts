import type { Outcome, Shot } from './chance';
import type { RunnerId } from './squad';
import type { Hazard, Prize, Thing } from './things';

export const LIVES = 3;
/** So much flair makes the next shot a fireball. */
export const FULL_FLAIR = 24;
const HIGHEST_MULTIPLIER = 5;

/** How many ticks each passing condition lasts. `safe` is the immunity after a tackle or a rocket. */
export const SPELLS = { air: 38, slide: 38, skid: 32, safe: 60, magnet: 480, rocket: 150 };
export type Spell = keyof typeof SPELLS;

export interface State {
  runner?: RunnerId;
  begun: boolean;
  attack: number;
  things: Thing[];
  lane: number;
  x: number;
  z: number;
  /** The ticks that each has left. */
  spells: Record<Spell, number>;
  booted: boolean;
  flair: number;
  /** Ticks since the runner reached the box. */
  chance: number | null;
  shot: Shot | null;
  lives: number;
  goals: number;
  streak: number;
  score: number;
}

export type Cue =
  | { kind: 'sidestep' | 'leap' | 'slide' | 'skid' | 'strike' | 'tackled' | 'attack' | 'fired-up' }
  | { kind: 'prize'; prize: Prize; points: number }
  | { kind: 'beaten' | 'barged'; hazard: Hazard; points: number }
  | { kind: 'result'; outcome: Outcome; points: number };

export const multiplierOf = ({ streak }: State): number => Math.min(HIGHEST_MULTIPLIER, streak + 1);

export function award(state: State, base: number): number {
  const points = base * multiplierOf(state);
  state.score += points;
  return points;
}
