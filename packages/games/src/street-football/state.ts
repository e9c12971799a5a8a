import type { Vec } from '@playloft/engine/rules';
import type { Entry, SportOptions } from '../kits/cups/entrants';
import type { Input } from '../kits/cups/input';

export type Options = SportOptions;

/** Metres from the centre spot. Speeds are a tick. */
export interface Mover extends Vec {
  velocity: Vec;
}

export interface Player extends Mover {
  /** Team 0 is players 0 to 4, and attacks towards +x. Each team's first keeps goal. */
  id: number;
  facing: Vec;
  /** Counts down through a slide, and getting up from it. */
  slideTicks: number;
  /** Until she may touch the ball again. */
  shyTicks: number;
}

export interface Team {
  input: Input;
  /** The player whom the stick moves. */
  chosen: number;
  goals: number;
}

export interface Ball extends Mover {
  holder: number | null;
  /** Since it was last taken or kicked. */
  ticks: number;
  kicker: number;
  isShot: boolean;
  isOffWall: boolean;
}

export interface State extends Entry {
  step: 'ready' | 'kick-off' | 'live' | 'goal' | 'over';
  stepTicks: number;
  ticks: number;
  players: Player[];
  teams: Team[];
  ball: Ball;
  /** In this spell of possession. */
  passes: number;
  /** Team 0's. */
  shots: number;
}

export type Cue =
  | { kind: 'kicked'; isShot: boolean }
  | { kind: 'wall' | 'slid' | 'whistle' }
  | { kind: 'tackled' | 'saved'; team: number }
  | { kind: 'goal'; team: number; passes: number; isOffWall: boolean };
