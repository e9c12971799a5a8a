import type { Solved } from '../kits/puzzles/feats';
import type { Fraction } from '../kits/puzzles/fractions';
import type { Effort } from '../kits/puzzles/par';

export type Options = { look: string };

export interface State extends Options, Effort {
  hands: number[][];
  made: number;
  /** Two cards become one, which leaves a gap. */
  cards: (Fraction | null)[];
  /** How each card was made, such as `(8−3)×4`. It is empty for one that was dealt. */
  workings: string[];
}

export type Cue =
  | { kind: 'joined'; from: number; to: number }
  | { kind: 'made'; working: string }
  | { kind: 'dealt' }
  | Solved;
