import type { Vec } from '@playloft/engine/rules';

export type Options = Record<'look', string>;

/** A count repeats the card after it, and `if` plays the card after it only at the water's edge. */
export const CARDS = [
  'step',
  'left',
  'right',
  'twice',
  'thrice',
  'fourfold',
  'if',
  'call',
] as const;
export type Card = (typeof CARDS)[number];

export const ROWS = ['main', 'routine'] as const;
export type Row = (typeof ROWS)[number];
export type Program = Record<Row, Card[]>;

/** `facing` counts quarter turns clockwise from the east, and is never wrapped. */
export interface Robot extends Vec {
  facing: number;
}

export interface Pond {
  stones: Vec[];
  buds: Vec[];
  start: Robot;
  /** One program that works. */
  answer: Program;
}

/** The robot after one card has been played, and which card that was. */
export interface Beat {
  robot: Robot;
  row: Row;
  slot: number;
}
export type Outcome = 'watered' | 'splash' | 'stopped' | 'dizzy';
export interface Trace {
  beats: Beat[];
  outcome: Outcome;
}

export interface State extends Pond {
  level: number;
  look: string;
  program: Program;
  /** The last run of the program, and how far it has been shown. */
  trace: Trace | null;
  ticks: number;
  tries: number;
}

export type Cue =
  | { kind: 'beat'; hasWatered: boolean }
  | { kind: 'failed' }
  | { kind: 'solved'; slips: number };
