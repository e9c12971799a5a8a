import type { Vec } from '@playloft/engine/rules';
import type { Input } from '../kits/cups/input';

export const STYLE_IDS = ['fists', 'staff', 'sword', 'fans', 'spear', 'hammer'] as const;
export type Style = (typeof STYLE_IDS)[number];
export type Options = { company: 'alone' | 'friend'; style: Style };

export type Blow = 'quick' | 'heavy' | 'sweep' | 'dive' | 'throw' | 'flourish';
export type Act = Blow | 'free' | 'guard' | 'reeling' | 'down';

/** In units of which she is 100 tall, with y up. Speeds are a tick. */
export interface Fighter extends Vec {
  style: Style;
  velocity: Vec;
  facing: number;
  input: Input;
  act: Act;
  actTicks: number;
  /** How long she reels or lies. */
  stunTicks: number;
  /** A press that is kept for a moment, until she can act on it. */
  queuedTicks: number;
  /** Since she last raised her guard: one raised again too soon cannot parry. */
  guardTicks: number;
  canParry: boolean;
  health: number;
  /** From 0 to 1. When it is full, her heavy blow is a flourish. */
  ink: number;
  rounds: number;
}

export interface State {
  level: number;
  people: number;
  step: 'ready' | 'bow' | 'fight' | 'fallen' | 'over';
  stepTicks: number;
  /** Everything stands still for a moment when a blow lands. */
  freezeTicks: number;
  fighters: Fighter[];
  /** Where a stone is about to fall. */
  stoneX?: number;
  score: number;
}

export type Cue =
  | { kind: 'swung'; blow: Blow }
  | { kind: 'met'; seat: number; blow: Blow; outcome: 'hit' | 'blocked' | 'parried'; at: Vec }
  | { kind: 'scathed'; at: Vec }
  | { kind: 'begun' }
  | { kind: 'round'; seat: number; isFlawless: boolean };
