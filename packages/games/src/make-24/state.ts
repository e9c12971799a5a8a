import type { Solved } from '../kits/puzzles/feats';
import type { Fraction } from '../kits/puzzles/fractions';
import type { Effort } from '../kits/puzzles/par';

export type Options = { look: string };

export interface State extends Options, Effort {
  hands: number[][];
  made: number;
  /** Two cards become one, which leaves a gap. */
  cards: (Fraction | null)[];
}

export type Cue =
  | { kind: 'joined'; from: number; to: number }
  | { kind: 'made' | 'dealt' }
  | Solved;
