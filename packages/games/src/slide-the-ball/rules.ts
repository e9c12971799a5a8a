/** Slide the Ball: slide tiles until the groove runs from the start to the goal, and the ball rolls home. */
import { clone, type MoveOf, moves, type Rules } from '@playloft/engine/rules';
import { type Board, destinationOf, isMended, routeOn, type Slide, slideOn } from './board';
import { deal } from './deal';
import { levelOf } from './levels';

export const TICKS_A_TILE = 11;
/** The last tile settles before the ball sets off. */
export const SETTLE_TICKS = 16;
const POINTS = { star: 100, shuffle: 60 };

export interface State {
  level: number;
  board: Board;
  /** As it lay at first, from which par is proved. */
  dealt: Board;
  /** The slides that lead back to the dealer's track, last first. Hints walk them. */
  wayBack: Slide[];
  slides: number;
  /** Ticks since the track was mended. */
  rolled: number | null;
  stars: number;
}

const move = moves.fields({ cell: moves.int(0, 24), way: moves.int(0, 3) });
export type Move = MoveOf<typeof move>;

export type Cue =
  | { kind: 'slid' | 'star' | 'tunnel'; cell: number }
  | { kind: 'home'; cell: number; movesSaved: number };

/** How many tiles along its route the ball is. */
export function tilesRolled(ticks: number): number {
  return Math.max(0, (ticks - SETTLE_TICKS) / TICKS_A_TILE);
}

export const rules: Rules<State, Move, Cue> = {
  version: 1,
  move,

  start(rng, { level }) {
    const { board, wayBack } = deal(levelOf({ level }), rng);
    return { level, board, dealt: clone(board), wayBack, slides: 0, rolled: null, stars: 0 };
  },

  play(state, slide, { cue }) {
    if (state.rolled !== null || destinationOf(state.board, slide) === undefined) return false;
    const expected = state.wayBack.at(-1);
    const reverse = slideOn(state.board, slide);
    if (expected?.cell === slide.cell && expected.way === slide.way) state.wayBack.pop();
    else state.wayBack.push(...reverse);
    state.slides += 1;
    if (isMended(state.board)) state.rolled = 0;
    cue({ kind: 'slid', cell: slide.cell });
    return true;
  },

  tick(state, { cue }) {
    state.rolled = (state.rolled ?? 0) + 1;
    const cell = routeOn(state.board)[tilesRolled(state.rolled)];
    const tile = cell === undefined ? undefined : state.board[cell];
    if (cell === undefined || !tile) return;
    if (tile.role === 'goal')
      cue({ kind: 'home', cell, movesSaved: levelOf(state).shuffles - state.slides });
    if (tile.role === 'tunnel') cue({ kind: 'tunnel', cell });
    if (!tile.star) return;
    tile.star = false;
    state.stars += 1;
    cue({ kind: 'star', cell });
  },

  status(state) {
    const { board, rolled, stars, slides } = state;
    if (rolled === null) return { phase: 'waiting', score: 0 };
    if (tilesRolled(rolled) < routeOn(board).length - 1)
      return { phase: 'running', score: POINTS.star * stars };
    const { shuffles } = levelOf(state);
    return {
      phase: 'won',
      score:
        POINTS.star * stars +
        Math.ceil(POINTS.shuffle * shuffles * Math.min(1.5, shuffles / slides)),
    };
  },

  undoable: () => true,
};
