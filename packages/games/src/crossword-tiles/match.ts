/** Two players lay words on a pond, from racks that each keeps hidden. */
import {
  at,
  cellsAround,
  clone,
  createRng,
  type MatchRules,
  type MoveOf,
  moves,
  placesBy,
  range,
  type Rng,
  SIDES,
  type Strength,
  sum,
} from '@playloft/engine/rules';
import type { Open, Position } from '../kits/board/open-match';
import { ALPHABET } from '../kits/words/alphabet';
import { BAG, BLANK, POND, RACK, read, SIZE, type Tile, worthOf } from './board';
import { isPlayable } from './lexicon';

export type Options = { opponent: Strength | 'friend' };

export interface Pond extends Position {
  board: string[];
  racks: string[][];
  bag: string[];
  scores: number[];
  /** The empty square that it rests on. */
  dragonfly: number | null;
  last: number[];
  /** Turns in a row with no word. */
  idleTurns: number;
  isOver: boolean;
}

export type State = Open<Pond>;
export type Cue =
  | { kind: 'laid'; seat: number; word: string; points: number; tiles: number; caught: boolean }
  | { kind: 'swapped'; seat: number; tiles: number };

export const HIDDEN = '-';
const MOST_IDLE_TURNS = 4;

const tile = moves.fields({
  cell: moves.int(0, SIZE * SIZE - 1),
  letter: moves.oneOf([...ALPHABET, ...ALPHABET.map((one) => one.toUpperCase())]),
});
/** Swapping no tiles is a pass. */
const move = moves.union([
  moves.fields({ lay: moves.list(tile, RACK) }),
  moves.fields({ swap: moves.list(moves.int(0, RACK - 1), RACK) }),
]);
export type Move = MoveOf<typeof move>;

function rackWithout(rack: readonly string[], tiles: readonly Tile[]): string[] | undefined {
  const left = [...rack];
  for (const { letter } of tiles) {
    const place = left.indexOf(ALPHABET.includes(letter) ? letter : BLANK);
    if (place < 0) return undefined;
    left.splice(place, 1);
  }
  return left;
}

function lay(pond: Pond, tiles: readonly Tile[]): { word: string; points: number } | undefined {
  const cells = tiles.map(({ cell }) => cell);
  const left = rackWithout(at(pond.racks, pond.side), tiles);
  if (
    !left ||
    cells.length === 0 ||
    new Set(cells).size < cells.length ||
    cells.some((cell) => pond.board[cell])
  )
    return undefined;
  const reading = read(pond.board, tiles, pond.dragonfly);
  if ('fault' in reading || !reading.words.every(isPlayable)) return undefined;
  for (const { cell, letter } of tiles) pond.board[cell] = letter;
  pond.racks[pond.side] = left;
  pond.scores[pond.side] = at(pond.scores, pond.side) + reading.points;
  pond.last = cells;
  return { word: at(reading.words, 0), points: reading.points };
}

function swap(pond: Pond, places: readonly number[], rng: Rng): boolean {
  const rack = at(pond.racks, pond.side);
  const given = rack.filter((_, place) => places.includes(place));
  if (given.length !== places.length || given.length > pond.bag.length) return false;
  pond.racks[pond.side] = [
    ...rack.filter((_, place) => !places.includes(place)),
    ...pond.bag.splice(0, given.length),
  ];
  pond.bag = rng.shuffled([...pond.bag, ...given]);
  return true;
}

/**
 * It lands two steps from the letters, where a word can reach it. The scores choose where, since a
 * word that drew from the run's rng could never be taken back.
 */
function perchFor({ board, scores }: Pond): number | null {
  const beside = (cells: number[]): number[] =>
    cells.flatMap((cell) => cellsAround(POND, cell, SIDES));
  const shore = beside(range(board.length).filter((cell) => board[cell]));
  const perches = beside(shore).filter((cell) => !board[cell] && !shore.includes(cell));
  return perches.length > 0 ? createRng(sum(scores)).pick(perches) : null;
}

function endTurn(pond: Pond): void {
  const rack = at(pond.racks, pond.side);
  rack.push(...pond.bag.splice(0, RACK - rack.length));
  pond.side = 1 - pond.side;
  pond.isOver = rack.length === 0 || pond.idleTurns >= MOST_IDLE_TURNS;
  if (pond.isOver)
    pond.scores = pond.scores.map((score, side) =>
      Math.max(0, score - sum(at(pond.racks, side).map(worthOf))),
    );
}

export const match: MatchRules<State, Move, State, Cue, Options> = {
  version: 1,
  move,
  start(rng) {
    const bag = rng.shuffled(BAG);
    const racks = [bag.splice(0, RACK), bag.splice(0, RACK)];
    const board = range(SIZE * SIZE).map(() => '');
    const position = {
      side: 0,
      board,
      racks,
      bag,
      scores: [0, 0],
      dragonfly: null,
      last: [],
      idleTurns: 0,
      isOver: false,
    };
    return { position, sides: 2, first: 0, plies: 0 };
  },
  toMove: ({ position }) => (position.isOver ? [] : [position.side]),
  play(state, seat, played, { cue, rng }) {
    const pond = state.position;
    if ('swap' in played) {
      if (!swap(pond, played.swap, rng)) return false;
      pond.idleTurns += 1;
      cue({ kind: 'swapped', seat, tiles: played.swap.length });
    } else {
      const laid = lay(pond, played.lay);
      if (!laid) return false;
      cue({
        kind: 'laid',
        seat,
        ...laid,
        tiles: played.lay.length,
        caught: pond.last.some((cell) => cell === pond.dragonfly),
      });
      [pond.idleTurns, pond.dragonfly] = [0, perchFor(pond)];
    }
    endTurn(pond);
    state.plies += 1;
    return true;
  },
  seenBy({ position, ...table }, seat) {
    const racks = position.racks.map((rack, side) =>
      side === seat ? rack : rack.map(() => HIDDEN),
    );
    const { sides, first, plies } = table;
    return {
      sides,
      first,
      plies,
      position: { ...position, racks, bag: position.bag.map(() => HIDDEN) },
    };
  },
  foresee(seen, played) {
    const position = clone(seen.position);
    if ('lay' in played) lay(position, played.lay);
    return { ...seen, position };
  },
  places: ({ position }) => (position.isOver ? placesBy(position.scores) : undefined),
};
