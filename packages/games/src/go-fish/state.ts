import { type MoveOf, moves } from '@playloft/engine/rules';
import type { Company, Ruling } from '../kits/cardroom/ladder';
import type { Dealt, Held, Turns } from '../kits/cardroom/turns';
import type { Card } from '../kits/cards/deck';

export const CREATURES = 11;
export const COPIES = 4;
export const MOST_SEATS = 4;

export const creatureOn = (card: Card): number => Math.floor(card / COPIES);

export type Options = Record<'pairs' | 'golden' | 'oneTry', Ruling> & { rivals: Company };

/** What everyone saw: that a seat holds a creature, that it holds none, or that it drew a card. */
export type Clue =
  | { seat: number; creature: number; holds: boolean }
  | { seat: number; creature: null };

export interface Ask {
  seat: number;
  from: number;
  creature: number;
}

/** Nobody moves while a question is `answering`, or what came of it is `landing`. */
interface Public extends Turns<'asking' | 'answering' | 'fishing' | 'landing' | 'over'> {
  /** How many alike make a set. */
  setSize: number;
  /** The creature whose set counts three. */
  golden: number | null;
  /** Even a good guess ends the turn. */
  oneTry: boolean;
  turn: number;
  ask: Ask | null;
  asks: number;
  clues: Clue[];
  /** By seat: the creature of each set that it has made. */
  sets: number[][];
}

export interface State extends Public, Dealt {
  pond: Card[];
}

export interface Seen extends Public, Held {
  pondCount: number;
}

export const move = moves.union([
  moves.fields({ creature: moves.int(0, CREATURES - 1), from: moves.int(0, MOST_SEATS - 1) }),
  moves.fields({ fish: moves.literal(true) }),
]);
export type Move = MoveOf<typeof move>;

export type Cue =
  | ({ kind: 'asked' | 'refused' } & Ask)
  | ({ kind: 'given'; count: number } & Ask)
  | { kind: 'fished'; seat: number }
  | { kind: 'lucky'; seat: number; creature: number }
  | { kind: 'set'; seat: number; creature: number; isGolden: boolean };
