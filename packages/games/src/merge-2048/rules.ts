import { at, type MoveOf, moves, range, type Rng, type Rules, sum } from '@playloft/engine/rules';
import type { Options } from './meta';
import { slide, type Slide, WAYS } from './slide';

export interface State {
  board: Options['board'];
  tiles: number[];
  points: number;
  slides: number;
  over: boolean;
}

const move = moves.fields({ way: moves.oneOf([...WAYS, 'finish']) });
export type Move = MoveOf<typeof move>;
export type Cue = Slide & { born: number; largest: number };

export const BOARDS = {
  3: { goal: 256, worth: 8 },
  4: { goal: 2048, worth: 1 },
  5: { goal: 4096, worth: 0.25 },
};
/** A roomy board can outlast the longest run that may be recorded. */
const MOST_SLIDES = 40_000;

export const largestOf = ({ tiles }: State): number => Math.max(...tiles);
export const reachedGoal = (state: State): boolean => largestOf(state) >= BOARDS[state.board].goal;

function addTile(tiles: number[], rng: Rng): number {
  const cell = rng.pick(range(tiles.length).filter((one) => tiles[one] === 0));
  tiles[cell] = rng.chance(0.9) ? 2 : 4;
  return cell;
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,

  start(rng, { options: { board } }) {
    const tiles = range(Number(board) * Number(board)).map(() => 0);
    addTile(tiles, rng);
    addTile(tiles, rng);
    return { board, tiles, points: 0, slides: 0, over: false };
  },

  play(state, { way }, { rng, cue }) {
    if (way === 'finish') return (state.over = reachedGoal(state));
    const slid = slide(state.tiles, way);
    if (!slid) return false;
    state.tiles = slid.tiles;
    state.points += sum(slid.merged.map((cell) => at(slid.tiles, cell)));
    state.slides += 1;
    const born = addTile(state.tiles, rng);
    state.over = state.slides === MOST_SLIDES || !WAYS.some((next) => slide(state.tiles, next));
    cue({ ...slid, born, largest: largestOf(state) });
    return true;
  },

  status(state) {
    const ending = reachedGoal(state) ? 'won' : 'lost';
    return {
      phase: state.over ? ending : 'waiting',
      score: state.points * BOARDS[state.board].worth,
    };
  },
};
