import type { Vec } from '@playloft/engine/rules';
import type { Seat } from './table';

export interface Puck extends Vec {
  velocity: Vec;
  /** It lies out of play for this long before it is served. */
  waitTicks: number;
  /** How long it has stayed in one half. */
  lingerTicks: number;
}

export interface Mallet extends Vec {
  /** Where it is heading. */
  target: Vec;
  /** The way that keys are pushing it, which overrides the target. */
  push: Vec;
}

/** Paco's mallets differ in looks alone. */
export type Finish = 'red' | 'candy' | 'snowflake' | 'gold';
export type Options = { players: 'one' | 'two'; mallet: Finish };

export interface State {
  finish?: Finish;
  level: number;
  /** Both seats are people. */
  friendly: boolean;
  started: boolean;
  ticks: number;
  mallets: [Mallet, Mallet];
  pucks: Puck[];
  goals: [number, number];
}

export type Cue =
  | { kind: 'strike' | 'rail' | 'bumper'; at: Vec; speed: number }
  | { kind: 'goal'; at: Vec; scorer: Seat }
  | { kind: 'turnover'; at: Vec };
