import type { Athlete, Entry } from '../kits/cups/entrants';
import type { Flight } from '../kits/cups/flight';
import type { Point } from '../kits/perspective/space';

export type Options = { athlete: Athlete };

/** From the striker's own view of the screen: `aim` and `bend` run from left to right. */
export interface Stroke {
  aim: number;
  pace: number;
  bend: number;
  isChop: boolean;
}

export type Verdict = 'winner' | 'out' | 'net';

export interface Rally {
  striker: number;
  stroke: Stroke;
  strokes: number;
  /** Since the stroke, and until the ball is at its best for the next. */
  ticks: number;
  dueTicks: number;
  /** Where it will then be. */
  meeting: Point;
  hasBounced: boolean;
  isHigh: boolean;
}

export interface State extends Entry {
  step: 'serving' | 'served' | 'rally' | 'called';
  stepTicks: number;
  points: number[];
  ball: Flight;
  rally: Rally;
  /** Her stroke, while it waits for the ball to rise. */
  waiting: { stroke: Stroke; quality: number } | null;
  /** Until she has recovered from a swing at nothing. */
  whiffTicks: number;
  rivalX: number;
  winners: number;
  longestRally: number;
}

export type Cue =
  | { kind: 'struck'; seat: number; quality: number; pace: number; isSmash: boolean }
  | { kind: 'bounced' | 'whiffed' }
  | { kind: 'point'; seat: number; verdict: Verdict; strokes: number; isBent: boolean };
