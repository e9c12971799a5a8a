/** Bubble Burst Bash: shoot bubbles into a honeycomb, and clear it before the roof comes down. */
import {
  type MoveOf,
  moves,
  range,
  type Rng,
  type Rules,
  type World,
} from '@playloft/engine/rules';
import { type Board, boardFrom, type Bubble, colorsOn, COLUMNS, rowOf } from './board';
import { missesAt, withWave } from './endless';
import { ENDLESS, LEVELS } from './levels';
import { type Course, courseOf, land, type Outcome, pointAlong, WIDEST_AIM } from './shot';

/** A bubble in this row, counted from where the roof starts, has crossed the line. */
export const DEADLY_ROW = 13;
export const STREAK_FOR_RAINBOW = 4;
const FLIGHT_A_TICK = 0.55;
const POINTS = { burst: 10, fallen: 20, spareShot: 60 };
const HIGHEST_MULTIPLIER = 5;
const BUBBLES_A_PAR_SHOT = 2.5;

export interface State {
  board: Board;
  loaded: Bubble;
  spare: Bubble;
  flight: { bubble: Bubble; course: Course; distance: number } | null;
  roofRows: number;
  missesAllowed: number;
  misses: number;
  streak: number;
  shots: number;
  par: number;
  score: number;
  /** How many have come, in the endless level. */
  waves?: number;
}

const move = moves.union([
  moves.fields({ aim: moves.int(-WIDEST_AIM, WIDEST_AIM) }),
  moves.fields({ swap: moves.literal(true) }),
]);
export type Move = MoveOf<typeof move>;

export type Cue =
  | { kind: 'shot' | 'swap' | 'roof' | 'rainbow' }
  | { kind: 'landed'; cell: number; before: Board; outcome: Outcome; points: number };

function dealBubble(board: Board, rng: Rng): Bubble {
  return { kind: 'plain', color: rng.pick(colorsOn(board)) };
}

/** A colour that has left the board could only get in the way. */
function keptUseful(bubble: Bubble, board: Board, rng: Rng): Bubble {
  return bubble.color === null || colorsOn(board).includes(bubble.color)
    ? bubble
    : dealBubble(board, rng);
}

function sendWave(state: State, rng: Rng): void {
  const waves = (state.waves ?? 0) + 1;
  const board = withWave(state.board, waves, rng);
  Object.assign(state, { waves, board, misses: 0, missesAllowed: missesAt(waves) });
}

function arrive(state: State, cell: number, bubble: Bubble, { rng, cue }: World<Cue>): void {
  const before = state.board.with(cell, bubble);
  const outcome = land(state.board, cell, bubble);
  state.flight = null;
  state.streak = outcome.burst.length > 0 ? state.streak + 1 : 0;
  const worth = outcome.burst.length * POINTS.burst + outcome.fallen.length * POINTS.fallen;
  const points = worth * Math.min(state.streak, HIGHEST_MULTIPLIER);
  state.score += points;
  cue({ kind: 'landed', cell, before, outcome, points });
  const isThin = (): boolean =>
    colorsOn(state.board).length === 0 || state.board.filter(Boolean).length < 3 * COLUMNS;
  if (state.waves !== undefined && isThin()) {
    sendWave(state, rng);
    cue({ kind: 'roof' });
  }
  const { board } = state;
  if (colorsOn(board).length === 0) {
    state.score += POINTS.spareShot * Math.max(0, 2 * state.par - state.shots);
    return;
  }
  state.loaded = keptUseful(state.loaded, board, rng);
  state.spare = keptUseful(state.spare, board, rng);
  if (state.streak === 0) state.misses += 1;
  else if (state.streak % STREAK_FOR_RAINBOW === 0) {
    state.spare = { kind: 'rainbow', color: null };
    cue({ kind: 'rainbow' });
  }
  if (state.misses < state.missesAllowed) return;
  state.misses = 0;
  if (state.waves === undefined) state.roofRows += 1;
  else sendWave(state, rng);
  cue({ kind: 'roof' });
}

export function rowsToSpare({ board, roofRows }: State): number {
  return DEADLY_ROW - roofRows - rowOf(board.findLastIndex(Boolean));
}

export const rules: Rules<State, Move, Cue> = {
  version: 1,
  move,

  start(rng, { level }) {
    const { plan, misses } = LEVELS[level - 1] ?? { plan: '', misses: missesAt(0) };
    const board = range(level === ENDLESS ? 3 : 0).reduce(
      (sky) => withWave(sky, 0, rng),
      boardFrom(plan),
    );
    return {
      board,
      loaded: dealBubble(board, rng),
      spare: dealBubble(board, rng),
      flight: null,
      roofRows: 0,
      missesAllowed: misses,
      misses: 0,
      streak: 0,
      shots: 0,
      par: Math.ceil(board.filter(Boolean).length / BUBBLES_A_PAR_SHOT),
      score: 0,
      ...(level === ENDLESS && { waves: 0 }),
    };
  },

  play(state, played, { rng, cue }) {
    const { board, loaded, spare } = state;
    if ('swap' in played) {
      state.loaded = spare;
      state.spare = loaded;
      cue({ kind: 'swap' });
      return true;
    }
    if (state.flight) return false;
    state.flight = {
      bubble: loaded,
      course: courseOf(board, state.roofRows, played.aim),
      distance: 0,
    };
    state.loaded = spare;
    state.spare = dealBubble(board, rng);
    state.shots += 1;
    cue({ kind: 'shot' });
    return true;
  },

  tick(state, world) {
    const { flight } = state;
    if (!flight) return;
    flight.distance += FLIGHT_A_TICK;
    if (!pointAlong(flight.course, flight.distance))
      arrive(state, flight.course.cell, flight.bubble, world);
  },

  status(state) {
    const { flight, board, score } = state;
    if (flight) return { phase: 'running', score };
    if (colorsOn(board).length === 0) return { phase: 'won', score };
    return { phase: rowsToSpare(state) > 0 ? 'waiting' : 'lost', score };
  },
};
