import {
  type MoveOf,
  moves,
  type Phase,
  range,
  type Rules,
  TICKS_PER_SECOND,
} from '@playloft/engine/rules';
import { dig, type Field, isCleared, layMines, MINE, neighboursOf } from './field';
import type { Options } from './meta';

export interface State extends Field {
  size: Options['field'];
  flags: boolean[];
  ticks: number;
  phase: Phase;
}

export const FIELDS = {
  small: { columns: 8, rows: 10, mines: 10, parSeconds: 45, worth: 1 },
  medium: { columns: 10, rows: 13, mines: 22, parSeconds: 120, worth: 2 },
  large: { columns: 12, rows: 16, mines: 38, parSeconds: 240, worth: 4 },
};

const move = moves.fields({
  square: moves.int(0, FIELDS.large.columns * FIELDS.large.rows - 1),
  flag: moves.flag(),
});
export type Move = MoveOf<typeof move>;
export type Cue =
  | { kind: 'flagged'; square: number }
  | { kind: 'dug'; square: number; opened: number[]; seconds: number };

const POINTS = { square: 2, win: 300, speed: 700 };

export const secondsOf = ({ ticks }: State): number => Math.floor(ticks / TICKS_PER_SECOND);

/** A closed square itself, or the neighbours of a number that has all its flags. */
function squaresToDig(state: State, square: number): number[] {
  const around = neighboursOf(state, square);
  const satisfied = around.filter((one) => state.flags[one]).length === state.counts[square];
  const wanted = !state.open[square] ? [square] : satisfied ? around : [];
  return wanted.filter((one) => !state.open[one] && !state.flags[one]);
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,

  start(_rng, { options }) {
    const { columns, rows } = FIELDS[options.field];
    const squares = range(columns * rows);
    return {
      size: options.field,
      columns,
      counts: squares.map(() => 0),
      open: squares.map(() => false),
      flags: squares.map(() => false),
      ticks: 0,
      phase: 'waiting',
    };
  },

  play(state, { square, flag }, { rng, cue }) {
    if (square >= state.counts.length) return false;
    if (flag) {
      if (state.open[square] || state.phase === 'waiting') return false;
      state.flags[square] = !state.flags[square];
      cue({ kind: 'flagged', square });
      return true;
    }
    const squares = squaresToDig(state, square);
    if (squares.length === 0) return false;
    if (state.phase === 'waiting') layMines(state, FIELDS[state.size].mines, square, rng);
    const opened = squares.flatMap((one) => dig(state, one));
    for (const one of opened) state.flags[one] = false;
    state.phase = opened.some((one) => state.counts[one] === MINE)
      ? 'lost'
      : isCleared(state)
        ? 'won'
        : 'running';
    cue({ kind: 'dug', square, opened, seconds: Math.ceil(state.ticks / TICKS_PER_SECOND) });
    return true;
  },

  tick: (state) => void (state.ticks += 1),

  status({ phase, open, size, ticks }) {
    const { parSeconds, worth } = FIELDS[size];
    const bonus =
      phase === 'won'
        ? POINTS.win + (POINTS.speed * parSeconds) / (parSeconds + ticks / TICKS_PER_SECOND)
        : 0;
    return { phase, score: (POINTS.square * open.filter(Boolean).length + bonus) * worth };
  },
};
