import { type MoveOf, moves } from '@playloft/engine/rules';
import type { Company, Ruling } from '../kits/cardroom/ladder';
import type { Dealt, Held, Turns } from '../kits/cardroom/turns';
import { type Card, DECK_SIZE } from '../kits/cards/deck';
import type { Defence } from './melds';

export type Options = Record<'bigGin' | 'oklahoma' | 'ginOnly', Ruling> & {
  target: '50' | '100';
  rivals: Company;
};

export type Ending = 'knock' | 'undercut' | 'gin' | 'bigGin';

export interface Result {
  ending: Ending;
  winner: number;
  /** Between the two deadwoods. */
  difference: number;
  bonus: number;
}

/** The first upcard is on `offer` to each in turn. If both refuse it, the first draw is `blind`. */
type Step = 'offer' | 'blind' | 'drawing' | 'discarding' | 'scoring' | 'over';

interface Public extends Turns<Step> {
  house: { target: number; bigGin: boolean; oklahoma: boolean; ginOnly: boolean };
  dealer: number;
  /** The most deadwood with which one may knock in this hand. */
  limit: number;
  /** The discards, with the top one last. */
  pile: Card[];
  /** By seat: the cards that all saw it take from the pile. */
  picked: Card[][];
  /** Taken from the pile in this turn, and so not to be thrown back. */
  barred: Card | null;
  turns: number;
  /** By hand. Nobody wins one that runs out of cards. */
  sheet: (Result | null)[];
  /** By seat, after a knock. */
  shown: Defence[];
}

export interface State extends Public, Dealt {
  stock: Card[];
}

export interface Seen extends Public, Held {
  stockCount: number;
}

export const move = moves.union([
  moves.fields({ draw: moves.oneOf(['stock', 'pile', 'neither']) }),
  moves.fields({ discard: moves.int(0, DECK_SIZE - 1), knock: moves.flag() }),
  moves.fields({ ready: moves.literal(true) }),
]);
export type Move = MoveOf<typeof move>;

export type Cue =
  | { kind: 'dealt' | 'exhausted' }
  | { kind: 'passed' | 'drew'; seat: number }
  | { kind: 'took' | 'discarded'; seat: number; card: Card }
  | { kind: 'won'; seat: number; ending: Ending; points: number };
