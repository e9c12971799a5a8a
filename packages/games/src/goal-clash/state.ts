import { at, type Vec } from '@playloft/engine/rules';
import { type Bracket, type Entry, ROUNDS } from './cup';
import type { Keeper } from './keeper';
import { type Habits, type Reading, type Skill, skillOf } from './rivals';
import type { Side, Tally } from './shootout';
import type { Shot } from './shot';

/** So much flair makes the next shot a fireball. */
export const FULL_FLAIR = 3;

export type Result = 'goal' | 'saved' | 'caught' | 'post' | 'wide';

export interface Kick {
  taker: Side;
  ticks: number;
  /** How far the wind will carry the ball, in metres. */
  wind: number;
  /** Where the bonus target hangs, for the player's kicks. */
  target: Vec | null;
  /** A rival who feints shapes to shoot at the other side. */
  feint: boolean;
  shot: Shot | null;
  keeper: Keeper;
  /** What the computer's keeper makes of the shot. */
  reading: Reading | null;
  result: Result | null;
}

/** The balls differ in looks alone. */
export type Leather = 'white' | 'orange' | 'lime' | 'rose';
export type Options = { cup: string; ball: Leather };

export interface State {
  leather?: Leather;
  scene: 'teams' | 'bracket' | 'tie';
  cup: number;
  round: number;
  /** Empty until a team is chosen. */
  bracket: Bracket;
  tally: Tally;
  kick: Kick;
  habits: Habits;
  flair: number;
  ending: 'won' | 'lost' | null;
  goals: number;
  saves: number;
  score: number;
}

export type Cue =
  | { kind: 'chosen' | 'struck' | 'whistle' | 'through' | 'fired-up' }
  | { kind: 'result'; taker: Kick['taker']; result: Result; points: number; bullseye: boolean };

export function entryOf({ bracket, round }: State, side: Side): Entry {
  return at(at(bracket, round), side === 'home' ? 0 : 1);
}

export function rivalSkillOf({ cup, round }: State): Skill {
  return skillOf(cup * ROUNDS.length + round);
}
