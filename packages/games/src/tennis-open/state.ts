import type { Vec } from '@playloft/engine/rules';
import type { Entry, SportOptions } from '../kits/cups/entrants';
import type { Flight } from '../kits/cups/flight';
import type { Input } from '../kits/cups/input';
import type { Point } from '../kits/perspective/space';

export type Options = SportOptions & { length: 'short' | 'set' };
export type Stroke = 'drive' | 'slice' | 'lob' | 'smash' | 'serve';
export type Verdict = 'winner' | 'ace' | 'out' | 'net' | 'double-fault';

/** She stands on the ground, where y is the court's z. */
export interface Player extends Vec {
  velocity: Vec;
  input: Input;
  /** The stroke that she has asked for, and how long she has stood ready for it. */
  stroke: Stroke;
  setTicks: number;
  swungTicks: number;
  /** Which side of her the ball is on. */
  wing: number;
}

export interface Rally {
  striker: number;
  stroke: Stroke;
  strokes: number;
  bounces: number;
  /** Since the last stroke. */
  ticks: number;
  /** Where the ball can be met, and in which of those ticks. */
  meetings: (Vec & { ticks: number })[];
  landing: Vec;
}

export interface Score {
  games: number[];
  points: number[];
}

export interface State extends Entry, Score {
  length: Options['length'];
  step: 'ready' | 'serving' | 'tossed' | 'rally' | 'called';
  stepTicks: number;
  players: Player[];
  ball: Flight;
  rally: Rally;
  faults: number;
  /** Seat 0's. */
  tally: { points: number; winners: number; lost: number; longestRally: number };
}

export type Cue =
  | { kind: 'struck'; seat: number; stroke: Stroke; power: number; at: Point }
  | { kind: 'bounced'; at: Point }
  | { kind: 'fault' }
  | {
      kind: 'point';
      seat: number;
      verdict: Verdict;
      stroke: Stroke;
      strokes: number;
      isGame: boolean;
    };
