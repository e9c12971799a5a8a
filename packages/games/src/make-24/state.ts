import type { Solved } from '../kits/puzzles/feats';
import type { Fraction, Operation } from '../kits/puzzles/fractions';
import type { Effort } from '../kits/puzzles/par';

export type Options = { look: string };

/** The number to make, and an operation that may not be used. */
export interface Trick {
  goal: number;
  vanished?: Operation;
}

export interface Hand extends Trick {
  numbers: number[];
}

export interface State extends Options, Effort {
  hands: Hand[];
  made: number;
  /** Two cards become one, which leaves a gap. */
  cards: (Fraction | null)[];
  /** How each card was made, such as `(8−3)×4`. It is empty for one that was dealt. */
  workings: string[];
}

export type Cue =
  | { kind: 'joined'; from: number; to: number }
  | { kind: 'made'; working: string; goal: number }
  | { kind: 'dealt' }
  | Solved;
