import { type MoveOf, moves } from '@playloft/engine/rules';
import type { Company, Ruling } from '../kits/cardroom/ladder';
import type { Dealt, Held } from '../kits/cardroom/turns';
import { DECK_SIZE } from '../kits/cards/deck';
import { type Table, type TrickCue, TRICKS } from '../kits/tricks/tricks';
import type { House, TeamScore } from './scoring';

export type Options = Record<'tenForTwo' | 'blindNil' | 'board', Ruling> & {
  target: '150' | '250' | '500';
  rivals: Company;
};

interface Public extends Table {
  house: House;
  /** By hand, and then by team. Seats 0 and 2 are the first team. */
  sheet: TeamScore[][];
  /** By seat: it has not looked at its cards. Once it has bid, that bid was a blind nil. */
  blind: boolean[];
}

export type State = Public & Dealt;
export type Seen = Public & Held;

export const move = moves.union([
  moves.fields({ card: moves.int(0, DECK_SIZE - 1) }),
  moves.fields({ bid: moves.int(0, TRICKS) }),
  moves.fields({ look: moves.literal(true) }),
  moves.fields({ ready: moves.literal(true) }),
]);
export type Move = MoveOf<typeof move>;

export type Cue =
  | TrickCue
  | { kind: 'looked'; seat: number }
  | { kind: 'nil'; seat: number; isBlind: boolean }
  | { kind: 'scored'; team: number; isMade: boolean; bags: number; isBagged: boolean };
