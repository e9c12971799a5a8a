/** Chess against the computer or a friend. Seat 0 is White. Squares in moves count 0 (a1) to 63. */
import { at, type MoveOf, moves, type Rules, type World } from '@playloft/engine/rules';
import { evaluate, valueOf } from './evaluation';
import { type Ending, endingOf, keyOf, notationOf } from './laws';
import type { Options } from './meta';
import { isInCheck, legalPlies } from './plies';
import {
  BLACK,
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
import { NODES_A_GAME, type Rival, RIVALS, SHARE_OF_NODES_A_MOVE } from './rivals';
import { beginThought, choiceOf, think, type Thought } from './search';

const POINTS = { draw: 400, win: 1000, moveSaved: 10 };
const PAR_MOVES = 60;
const NODES_A_TICK = 600;
/** Even an obvious reply waits, so that the player sees her own move land. */
const LEAST_THINKING_TICKS = 40;
const FIRST_DRAW_OFFER_PLY = 38;

export interface State {
  position: Position;
  /** By square: the square on which that piece began, so that a view can follow it. */
  origins: number[];
  /** Positions since the last capture or pawn move. */
  seen: string[];
  notation: string[];
  lastPly: Ply | null;
  taken: number[];
  opponent: Options['opponent'];
  playerSide: number;
  thinking: { thought: Thought; ticks: number } | null;
  nodesLeft: number;
  /** The side whose offer of a draw stands. */
  offeredBy: number | null;
  ending: Ending | null;
}

const seat = moves.int(0, 1);
const square = moves.int(0, 63);
const move = moves.union([
  moves.fields({ seat, from: square, to: square, promotion: moves.int(0, QUEEN) }),
  moves.fields({ seat, draw: moves.literal(true) }),
]);
export type Move = MoveOf<typeof move>;

export type Cue =
  | { kind: 'moved'; ply: Ply; victim: number; victimAt: number; check: boolean }
  | { kind: 'offered'; declined: boolean };

export function seatOf(side: number): number {
  return side === WHITE ? 0 : 1;
}

export function moveFor({ side }: Position, ply: Ply): Move {
  const [from, to] = [SQUARES.indexOf(fromOf(ply)), SQUARES.indexOf(toOf(ply))];
  return { seat: seatOf(side), from, to, promotion: promotionOf(ply) };
}

export function rivalOf({ opponent }: State): Rival | undefined {
  return opponent === 'friend' ? undefined : RIVALS[opponent];
}

export function isPlayersTurn(state: State): boolean {
  return !state.ending && (state.opponent === 'friend' || state.position.side === state.playerSide);
}

function playPly(state: State, ply: Ply, { cue }: World<Cue>): void {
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
  cue({ kind: 'moved', ply, victim, victimAt, check: isInCheck(position) });
}

function offerDraw(state: State, { cue }: World<Cue>): boolean {
  const { position, offeredBy, notation } = state;
  if (offeredBy === position.side) return false;
  const rival = rivalOf(state);
  const accepted = rival
    ? notation.length >= FIRST_DRAW_OFFER_PLY && evaluate(position) >= 0
    : offeredBy !== null;
  state.offeredBy = position.side;
  if (accepted) state.ending = 'agreement';
  else cue({ kind: 'offered', declined: rival !== undefined });
  return true;
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,

  start(_rng, { options }) {
    const position = fromFen(OPENING);
    return {
      position,
      origins: [...position.board.keys()],
      seen: [keyOf(position)],
      notation: [],
      lastPly: null,
      taken: [],
      opponent: options.opponent,
      playerSide: options.color === 'white' ? WHITE : BLACK,
      thinking: null,
      nodesLeft: NODES_A_GAME,
      offeredBy: null,
      ending: null,
    };
  },

  play(state, wanted, world) {
    if (!isPlayersTurn(state) || wanted.seat !== seatOf(state.position.side)) return false;
    if ('draw' in wanted) return offerDraw(state, world);
    const ply = plyOf(at(SQUARES, wanted.from), at(SQUARES, wanted.to), wanted.promotion);
    if (!legalPlies(state.position).includes(ply)) return false;
    playPly(state, ply, world);
    return true;
  },

  tick(state, world) {
    const rival = rivalOf(state);
    if (!rival) return;
    const skill = {
      ...rival,
      nodes: Math.min(rival.nodes, Math.floor(state.nodesLeft * SHARE_OF_NODES_A_MOVE)),
    };
    state.thinking ??= {
      thought: beginThought(state.position, state.seen, skill, world.rng),
      ticks: 0,
    };
    const { thought } = state.thinking;
    state.thinking.ticks += 1;
    // A long line overdraws its tick, and the following ticks rest until that is paid back.
    think(thought, state.position, skill, state.thinking.ticks * NODES_A_TICK - thought.nodes);
    if (!thought.done || state.thinking.ticks < LEAST_THINKING_TICKS) return;
    state.nodesLeft = Math.max(0, state.nodesLeft - thought.nodes);
    state.thinking = null;
    playPly(state, choiceOf(thought), world);
  },

  status(state) {
    const { ending, position, playerSide, taken, notation } = state;
    const rival = rivalOf(state);
    const loot = taken.reduce(
      (total, piece) => total + (piece * playerSide < 0 ? valueOf(piece) : 0),
      0,
    );
    const scored = (points: number): number =>
      (Math.round(loot / 10) + points) * (rival?.worth ?? 1);
    if (!ending) return { phase: isPlayersTurn(state) ? 'waiting' : 'running', score: scored(0) };
    if (ending !== 'checkmate') return { phase: 'drawn', score: scored(POINTS.draw) };
    if (rival && position.side === playerSide) return { phase: 'lost', score: scored(0) };
    const movesSaved = Math.max(0, PAR_MOVES - Math.ceil(notation.length / 2));
    return { phase: 'won', score: scored(POINTS.win + POINTS.moveSaved * movesSaved) };
  },

  undoable: () => true,
};
