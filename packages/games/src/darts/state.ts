import type { Vec } from '@playloft/engine/rules';
import type { Company } from '../kits/cups/entrants';

export type Discipline = '501' | '301' | 'cricket' | 'clock';
export type Flights = 'gull' | 'flame' | 'mermaid' | 'captain';
export type Options = { game: Discipline; company: Company; flights: Flights };

/** Where the dart was let go, in millimetres from the bull. */
export type Throw = Vec;

/** The bull is 25, and a dart off the scoring area is 0. */
export interface Bed {
  number: number;
  times: number;
}

export type Dart = Bed & Vec;

export interface Side {
  /** What is left in 501, the points in cricket, and the numbers done round the clock. */
  count: number;
  /** In cricket, for each of its seven numbers. */
  marks: number[];
  darts: number;
  trebles: number;
}

type Step =
  | { kind: 'aiming' }
  | { kind: 'flying'; spot: Throw; ticksLeft: number }
  | { kind: 'chalking'; ticksLeft: number }
  | { kind: 'over'; places: number[] };

export interface Leg {
  game: Discipline;
  level: number;
  flights: Flights;
  seat: number;
  step: Step;
  sides: Side[];
  /** The darts in the board, and the thrower's count before them. */
  visit: Dart[];
  countBefore: number;
  visits: number;
}

export type Cue =
  | { kind: 'thrown' }
  | { kind: 'landed'; seat: number; dart: Dart; counts: boolean }
  | {
      kind: 'visit';
      seat: number;
      total: number;
      isBust: boolean;
      isWon: boolean;
      game: Discipline;
    };
