import { type MoveOf, moves } from '@playloft/engine/rules';
import type { Company, Ruling } from '../kits/cardroom/ladder';
import type { Dealt, Held, Turns } from '../kits/cardroom/turns';
import type { Card } from '../kits/cards/deck';
import type { Category } from './hands';

export const SEATS = 6;
/** The tournament is hers, and ends when she is out of it. */
export const PLAYER = 0;
export const STACKS = { usual: 1000, deep: 2000 };

export type Options = Record<'antes' | 'potLimit' | 'deep', Ruling> & {
  rivals: Company;
  coach: 'yes' | 'no';
};

export interface Entrant {
  stack: number;
  /** In this round of betting, and in the whole hand. */
  bet: number;
  staked: number;
  isInHand: boolean;
  /** The bet to match when it last acted in this round. */
  actedAt: number | null;
  /** In this hand. */
  raises: number;
  /** Its final place, once it has no chips. */
  place: number | null;
}

export interface Pot {
  amount: number;
  winners: number[];
}

/** Nobody moves while cards are `dealing`, or a pot is being `paid`. She looks at her own `showdown` for as long as she likes. */
export interface Table extends Turns<'betting' | 'dealing' | 'paid' | 'showdown' | 'over'> {
  house: { antes: boolean; potLimit: boolean; deep: boolean; coach: boolean };
  entrants: Entrant[];
  handsDealt: number;
  button: number;
  bigBlind: number;
  /** The bet to match, and the least by which it may be raised. */
  toMatch: number;
  leastRaise: number;
  board: Card[];
  /** By seat: cards that have been turned up. */
  shown: Card[][];
  /** The main pot first, once they are won. */
  pots: Pot[];
}

export interface State extends Table, Dealt {
  deck: Card[];
}

export type Seen = Table & Held;

/** With nothing to match, a call is a check. A raise names the whole bet. */
export const move = moves.union([
  moves.fields({ act: moves.oneOf(['fold', 'call']) }),
  moves.fields({ raise: moves.int(1, SEATS * STACKS.deep) }),
  moves.fields({ ready: moves.literal(true) }),
]);
export type Move = MoveOf<typeof move>;

export type Cue =
  | { kind: 'dealt' | 'turned' | 'blinds' }
  | {
      kind: 'acted';
      seat: number;
      act: 'fold' | 'check' | 'call' | 'bet' | 'raise' | 'allIn';
      bet: number;
    }
  | { kind: 'won'; seat: number; amount: number; with: Category | null }
  | { kind: 'out'; seat: number; by: number };
