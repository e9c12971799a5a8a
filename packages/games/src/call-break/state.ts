import { type MoveOf, moves } from '@playloft/engine/rules';
import type { Company, Ruling } from '../kits/cardroom/ladder';
import type { Dealt, Held } from '../kits/cardroom/turns';
import { DECK_SIZE } from '../kits/cards/deck';
import { type Table, type TrickCue, TRICKS } from '../kits/tricks/tricks';

export type Options = Record<'mustTrump' | 'bonusCall' | 'spadesLocked', Ruling> & {
  rounds: '3' | '5';
  rivals: Company;
};

interface Public extends Table {
  rounds: number;
  /** A call of eight or more is worth thirteen. */
  bonusCall: boolean;
  /** By round and then by seat, in tenths of a point. */
  sheet: number[][];
}

export type State = Public & Dealt;
export type Seen = Public & Held;

export const move = moves.union([
  moves.fields({ card: moves.int(0, DECK_SIZE - 1) }),
  moves.fields({ bid: moves.int(1, TRICKS) }),
  moves.fields({ ready: moves.literal(true) }),
]);
export type Move = MoveOf<typeof move>;

export type Cue = TrickCue | { kind: 'scored'; seat: number; call: number; over: number };
