import { at, type MoveOf, moves } from '@playloft/engine/rules';
import { type Card, DECK_SIZE } from '../kits/cards/deck';
import { type HandScore, SEATS, type Table } from './tricks';

export const PASSED_CARDS = 3;

/** Nobody moves while the cards are `settling` before the lead, or a full trick is `gathering`. */
export type Step = 'passing' | 'settling' | 'playing' | 'gathering' | 'scoring' | 'over';

interface Public extends Table {
  level: number;
  sheet: HandScore[];
  step: Step;
  /** The seats that have yet to pass, to play or to ask for the next deal. */
  awaited: number[];
}

export interface State extends Public {
  /** By seat, each in rising order. */
  hands: Card[][];
  /** By the seat that gave them. */
  passed: Card[][];
  pauseTicks: number;
}

export interface Seen extends Public {
  seat: number | null;
  hand: Card[];
  /** By seat: how many cards it holds. */
  counts: number[];
  gave: Card[];
  received: Card[];
}

const card = moves.int(0, DECK_SIZE - 1);
export const move = moves.union([
  moves.fields({ card }),
  moves.fields({ pass: moves.list(card, PASSED_CARDS) }),
  moves.fields({ ready: moves.literal(true) }),
]);
export type Move = MoveOf<typeof move>;

export type Cue =
  | { kind: 'dealt' | 'swapped' | 'broken' }
  | { kind: 'played'; seat: number; card: Card }
  | { kind: 'taken'; seat: number; points: number; jack: boolean; queenFrom: number | null }
  | { kind: 'moon'; seat: number }
  | { kind: 'scored'; seat: number; points: number };

/** How many seats to the left this hand's cards go: left, right, across, and then none. */
export function passDistance({ house, sheet }: Pick<Public, 'house' | 'sheet'>): number {
  return house.passing ? at([1, 3, 2, 0], sheet.length % SEATS) : 0;
}
