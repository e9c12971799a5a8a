import { moves } from '@playloft/engine/rules';
import type { Company, Ruling } from '../kits/cardroom/ladder';
import type { Dealt, Held } from '../kits/cardroom/turns';
import { type Card, DECK_SIZE } from '../kits/cards/deck';
import type { Deal, Table } from './bout';

export type { Move } from './bout';

export type Options = Record<'passing' | 'fullPack', Ruling> & {
  throwIn: 'all' | 'attacker';
  rivals: Company;
};

/** What anyone who paid attention would remember. */
interface Memory {
  beaten: Card[];
  /** By seat: cards that it was seen to take, or to show. */
  known: Card[][];
  /** The last bout's cards, and who picked them up. */
  last: { cards: Card[]; taker: number | null };
  /** The seats that are out, in order. */
  safe: number[];
  bouts: number;
  /** By seat: the attacks that it has beaten off. */
  defences: number[];
}

export type State = Deal & Dealt & Memory;
export type Seen = Table & Held & Memory & { stockCount: number };

const card = moves.int(0, DECK_SIZE - 1);
export const move = moves.union([
  moves.fields({ card }),
  moves.fields({ pass: card }),
  moves.fields({ decline: moves.literal(true) }),
]);

export type Cue =
  | { kind: 'attacked' | 'covered' | 'passed'; seat: number; card: Card }
  | { kind: 'yielded' | 'declined' | 'fool'; seat: number }
  | { kind: 'took' | 'held'; seat: number; attacks: number }
  | { kind: 'safe'; seat: number; place: number };
