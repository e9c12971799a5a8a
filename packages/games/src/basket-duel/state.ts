import type { Vec } from '@playloft/engine/rules';
import type { Entry, SportOptions } from '../kits/cups/entrants';
import type { Input } from '../kits/cups/input';

export type Options = SportOptions;

/** Metres, with y up from the floor. Speeds are a tick. */
export interface Mover extends Vec {
  velocity: Vec;
}

export type Act = 'free' | 'spinning' | 'reaching' | 'stumbling' | 'dunking' | 'following';

export interface Player extends Mover {
  input: Input;
  act: Act;
  actTicks: number;
  /** Until she can spin or reach again. */
  restTicks: number;
  points: number;
  /** Baskets in a row. */
  streak: number;
}

export interface Shot {
  seat: number;
  worth: number;
  ticks: number;
  hasTouched: boolean;
}

export interface State extends Entry {
  step: 'ready' | 'checking' | 'live' | 'scored' | 'over';
  stepTicks: number;
  players: Player[];
  ball: Mover;
  holder: number | null;
  shot: Shot | null;
  /** Who last held the ball, and whether she has yet to take it behind the line. */
  attacker: number;
  mustClear: boolean;
  shotClockTicks: number;
  ticks: number;
  /** Seat 0's steals and blocks. */
  stops: number;
}

export type Cue =
  | { kind: 'jumped' | 'dribbled' | 'spun' | 'cleared' | 'shot-clock' }
  | { kind: 'shot'; seat: number; timing: number }
  | { kind: 'rim' | 'floor'; speed: number }
  | { kind: 'blocked' | 'stolen'; seat: number }
  | { kind: 'basket'; seat: number; worth: number; how: 'dunk' | 'swish' | 'rim'; streak: number };
