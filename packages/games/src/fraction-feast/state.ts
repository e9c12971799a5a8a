import type { Solved } from '../kits/puzzles/feats';
import type { Fraction } from '../kits/puzzles/fractions';

export type Options = { look: string };

export const MOST_PARTS = 12;
/** The whole pies that may go beside the slices. */
export const MOST_WHOLES = 3;

export interface Order {
  first: Fraction;
  /** With a second fraction it is a sum, a difference, or one of the other. */
  rest: { operation: '+' | '−' | '×'; second: Fraction } | null;
  /** The numbers of equal parts that she may cut into. */
  cutters: number[];
  /** It may come to more than one pie. `mixed` writes 7/4 as 1 3/4, and `improper` leaves it. */
  wholes: 'none' | 'mixed' | 'improper';
}

export interface State extends Options {
  level: number;
  orders: Order[];
  served: number;
  slips: number;
  /** Slices cut so far. The fewest is the tidiest. */
  cuts: number;
}

export type Cue = { kind: 'served' } | { kind: 'refused'; isTooMuch: boolean } | Solved;
