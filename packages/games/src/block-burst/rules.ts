/**
 * Block Burst: place three offered shapes on an 8 x 8 board to fill rows and columns. It is
 * endless, and over when none of the shapes on offer fits.
 */
import {
  at,
  maxBy,
  type MoveOf,
  moves,
  range,
  type Rules,
  type World,
} from '@playloft/engine/rules';
import { type Board, type Burst, CELLS, fits, fitsAnywhere, type Piece, place } from './board';
import { dealTray, formIce, openingBoard, TRAY_SIZE } from './deal';
import { stageAt, stageIndexAt } from './stages';

const POINTS = { block: 5, line: 80, gem: 150, emptyBoard: 1000 };
/** A streak survives this many moves, less one, without a burst. */
export const STREAK_MOVES = 3;
const HIGHEST_MULTIPLIER = 10;

export interface State {
  board: Board;
  tray: (Piece | null)[];
  deals: number;
  score: number;
  lines: number;
  streak: number;
  longestStreak: number;
  /** Moves left in which to keep the streak. */
  streakMoves: number;
  stuck: boolean;
}

const move = moves.fields({ slot: moves.int(0, TRAY_SIZE - 1), anchor: moves.int(0, CELLS - 1) });
export type Move = MoveOf<typeof move>;

export type Cue =
  | { kind: 'placed'; piece: Piece; anchor: number; points: number; burst: Burst; emptied: boolean }
  | { kind: 'dealt'; frozen: number[] }
  | { kind: 'stage'; index: number };

export function multiplierOf(streak: number): number {
  return Math.min(streak, HIGHEST_MULTIPLIER);
}

function keepStreak(state: State, burst: Burst): void {
  const bursting = burst.lines.length > 0;
  state.streakMoves = bursting ? STREAK_MOVES : Math.max(0, state.streakMoves - 1);
  if (bursting) state.streak += 1;
  else if (state.streakMoves === 0) state.streak = 0;
  state.longestStreak = Math.max(state.longestStreak, state.streak);
}

/** One line is worth 1, two at once 3, three 6, and so on. */
function pointsFor({ lines, broken }: Burst, streak: number): number {
  const combo = (lines.length * (lines.length + 1)) / 2;
  const gems = broken.filter(({ block }) => block.kind === 'gem').length;
  return POINTS.line * combo * multiplierOf(streak) + POINTS.gem * gems;
}

function dealAgain(state: State, { rng, cue }: World<Cue>): void {
  const stage = stageAt(state.lines);
  const frozen = formIce(state.board, stage.ice, rng);
  state.tray = dealTray(state.board, stage, rng);
  state.deals += 1;
  cue({ kind: 'dealt', frozen });
}

export const rules: Rules<State, Move, Cue> = {
  version: 1,
  move,

  start(rng) {
    const empty: Board = range(CELLS).map(() => null);
    const tray = dealTray(empty, stageAt(0), rng);
    const largest = maxBy(tray, ({ blocks }) => blocks.length) ?? at(tray, 0);
    const tallies = { deals: 1, score: 0, lines: 0, streak: 0, longestStreak: 0, streakMoves: 0 };
    return { board: openingBoard(largest, rng), tray, ...tallies, stuck: false };
  },

  play(state, { slot, anchor }, world) {
    const piece = state.tray[slot];
    if (!piece || !fits(state.board, piece, anchor)) return false;
    const stageBefore = stageIndexAt(state.lines);
    const burst = place(state.board, piece, anchor);
    state.tray[slot] = null;
    state.lines += burst.lines.length;
    keepStreak(state, burst);

    // The opening board is a gift, so emptying it is no feat.
    const emptied = state.deals > 1 && state.board.every((block) => !block);
    const bonus = pointsFor(burst, state.streak) + (emptied ? POINTS.emptyBoard : 0);
    const points = POINTS.block * piece.blocks.length + bonus;
    state.score += points;
    world.cue({ kind: 'placed', piece, anchor, points, burst, emptied });

    const index = stageIndexAt(state.lines);
    if (index > stageBefore) world.cue({ kind: 'stage', index });
    if (state.tray.every((left) => !left)) dealAgain(state, world);
    state.stuck = state.tray.every((left) => !left || !fitsAnywhere(state.board, left));
    return true;
  },

  status: ({ stuck, score }) => ({ phase: stuck ? 'lost' : 'waiting', score }),
  undoable: () => true,
};
