/** Chess for two seats. Seat 0 is White. Squares in moves count 0 (a1) to 63. */
import {
  at,
  type MatchRules,
  type MoveOf,
  moves,
  placesWonBy,
  type World,
} from '@playloft/engine/rules';
import type { DrillCue } from '../kits/board/drills';
import { type Ending, endingOf, keyOf, notationOf } from './laws';
import { isInCheck, legalPlies } from './plies';
import {
  castlingRookPly,
  fromFen,
  fromOf,
  make,
  OPENING,
  PAWN,
  type Ply,
  plyOf,
  type Position,
  promotionOf,
  QUEEN,
  SQUARES,
  toOf,
  WHITE,
} from './position';

export interface Played {
  position: Position;
  /** By square: the square on which that piece began, so that a view can follow it. */
  origins: number[];
  /** Positions since the last capture or pawn move. */
  seen: string[];
  notation: string[];
  lastPly: Ply | null;
  taken: number[];
  /** The side whose offer of a draw stands. */
  offeredBy: number | null;
  ending: Ending | null;
}

const square = moves.int(0, 63);
export const step = { from: square, to: square, promotion: moves.int(0, QUEEN) };
/** Offers a draw, or accepts the offer that stands. */
export const offer = { draw: moves.literal(true) };
const move = moves.union([moves.fields(step), moves.fields(offer)]);
export type Act = MoveOf<typeof move>;

export type Cue =
  | {
      kind: 'moved';
      ply: Ply;
      victim: number;
      victimAt: number;
      check: boolean;
      mates: boolean;
      /** Of either colour, such as `KNIGHT`. */
      piece: number;
      /** As a score sheet counts moves. */
      number: number;
    }
  | { kind: 'offered'; declined: boolean }
  | { kind: 'flagged' }
  | DrillCue;

/** The side to move has lost. */
export function isDecisive(ending: Ending | null): boolean {
  return ending === 'checkmate' || ending === 'time';
}

export function seatOf(side: number): number {
  return side === WHITE ? 0 : 1;
}

export function actOf(ply: Ply): Act {
  const [from, to] = [SQUARES.indexOf(fromOf(ply)), SQUARES.indexOf(toOf(ply))];
  return { from, to, promotion: promotionOf(ply) };
}

export function playPly(state: Played, ply: Ply, { cue }: Pick<World<Cue>, 'cue'>): void {
  const { position, origins } = state;
  if (state.offeredBy !== position.side) state.offeredBy = null;
  state.notation.push(notationOf(position, ply));
  const { piece, victim, victimAt } = make(position, ply);
  for (const part of [ply, castlingRookPly(piece, ply)]) {
    if (part !== undefined) origins[toOf(part)] = at(origins, fromOf(part));
  }
  if (victim) state.taken.push(victim);
  if (victim || Math.abs(piece) === PAWN) state.seen = [];
  state.seen.push(keyOf(position));
  state.lastPly = ply;
  state.ending = endingOf(position, state.seen);
  cue({
    kind: 'moved',
    ply,
    victim,
    victimAt,
    check: isInCheck(position),
    mates: state.ending === 'checkmate',
    piece: Math.abs(piece),
    number: Math.ceil(state.notation.length / 2),
  });
}

function offerDraw(state: Played, { cue }: World<Cue>): boolean {
  const { position, offeredBy } = state;
  if (offeredBy === position.side) return false;
  state.offeredBy = position.side;
  if (offeredBy === null) cue({ kind: 'offered', declined: false });
  else state.ending = 'agreement';
  return true;
}

export function setUp(fen: string): Played {
  const position = fromFen(fen);
  return {
    position,
    origins: [...position.board.keys()],
    seen: [keyOf(position)],
    notation: [],
    lastPly: null,
    taken: [],
    offeredBy: null,
    ending: null,
  };
}

export const match: MatchRules<Played, Act, Played, Cue> = {
  version: 1,
  move,

  start: () => setUp(OPENING),

  toMove: ({ ending, position }) => (ending ? [] : [seatOf(position.side)]),

  play(state, _seat, act, world) {
    if ('draw' in act) return offerDraw(state, world);
    const ply = plyOf(at(SQUARES, act.from), at(SQUARES, act.to), act.promotion);
    if (!legalPlies(state.position).includes(ply)) return false;
    playPly(state, ply, world);
    return true;
  },

  seenBy: (state) => state,

  legal({ position, offeredBy }) {
    const plies = legalPlies(position).map(actOf);
    return offeredBy === position.side ? plies : [...plies, { draw: true }];
  },

  places({ ending, position }) {
    if (!ending) return undefined;
    return isDecisive(ending) ? placesWonBy(1 - seatOf(position.side), 2) : [1, 1];
  },
};
