import { type MoveOf, moves } from '@playloft/engine/rules';
import type { Company, Ruling } from '../kits/cardroom/ladder';
import type { Dealt, Held, Turns } from '../kits/cardroom/turns';
import { type Card, DECK_SIZE } from '../kits/cards/deck';
import type { Kind } from './counting';

export type Options = Record<'threeForLast' | 'lowball' | 'muggins', Ruling> & {
  target: '61' | '121';
  rivals: Company;
};

export const SEATS = [0, 1];
export const BEST_HAND = 29;

/** Four cards that are being counted with the starter. */
export interface Show {
  seat: number;
  cards: Card[];
  isCrib: boolean;
  /** What its owner took for it. */
  claimed: number | null;
}

/** Nobody moves while the pack is `cutting`, or a finished row is `turning` over. */
type Step = 'discarding' | 'cutting' | 'pegging' | 'turning' | 'claiming' | 'showing' | 'over';

interface Public extends Turns<Step> {
  house: { target: number; threeForLast: boolean; lowball: boolean; muggins: boolean };
  dealer: number;
  /** By seat: the front peg, and the back one. */
  scores: number[];
  backPegs: number[];
  starter: Card | null;
  /** The cards of the present count. */
  row: Card[];
  /** By seat: all that it has played in this deal. */
  played: Card[][];
  show: Show | null;
}

export interface State extends Public, Dealt {
  pack: Card[];
  /** By the seat that gave them to the crib. */
  given: Card[][];
}

export interface Seen extends Public, Held {
  gave: Card[];
  cribCount: number;
}

const card = moves.int(0, DECK_SIZE - 1);
export const move = moves.union([
  moves.fields({ crib: moves.list(card, 2) }),
  moves.fields({ card }),
  moves.fields({ claim: moves.int(0, BEST_HAND) }),
  moves.fields({ ready: moves.literal(true) }),
]);
export type Move = MoveOf<typeof move>;

export type Cue =
  | { kind: 'dealt' | 'turned' }
  | { kind: 'cut'; card: Card }
  | { kind: 'gave' | 'go'; seat: number }
  | { kind: 'played'; seat: number; card: Card; count: number }
  | { kind: 'pegged'; seat: number; for: Kind; points: number }
  | { kind: 'shown'; seat: number; points: number; isCrib: boolean }
  | { kind: 'skunked'; seat: number };
