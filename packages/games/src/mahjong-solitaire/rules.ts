import { at, type MoveOf, moves, range, type Rng, type Rules } from '@playloft/engine/rules';
import { LAYOUTS } from './layouts';
import { freeSlots, removalOrder } from './stack';
import { matches, pairsFor, partsOf, type Suit } from './tiles';

export interface State {
  level: number;
  faces: (number | null)[];
  /** One way to clear the deal. */
  solution: number[][];
  shuffles: number;
  /** The suit of the last pair, and how many pairs in a row have had it. */
  suit: Suit | null;
  streak: number;
  points: number;
}

const slotNumber = moves.int(0, 143);
const move = moves.union([
  moves.fields({ one: slotNumber, other: slotNumber }),
  moves.fields({ shuffle: moves.literal(true) }),
]);
export type Move = MoveOf<typeof move>;
export type Cue =
  | { kind: 'shuffled' }
  | { kind: 'matched'; tiles: { slot: number; face: number }[]; points: number; streak: number };

export const MOST_SHUFFLES = 3;
const KEPT_PER_SHUFFLE = 0.75;
const POINTS = { pair: 20, streak: 10, clearedTile: 10 };

export const tilesLeft = ({ faces }: State): number[] => faces.filter((face) => face !== null);

export function openPairs({ level, faces }: State): [number, number][] {
  const free = freeSlots(level, faces);
  return free.flatMap((one) =>
    free
      .filter((other) => other > one && matches(faces[one] ?? 0, faces[other] ?? 0))
      .map((other): [number, number] => [one, other]),
  );
}

/** False when the tiles that are left cannot be freed in pairs, however they are dealt. */
function deal(state: State, pairs: number[][], rng: Rng): boolean {
  const order = removalOrder(state.level, state.faces, rng);
  if (!order) return false;
  rng
    .shuffled(pairs)
    .forEach((pair, turn) =>
      at(order, turn).forEach((slot, index) => (state.faces[slot] = at(pair, index))),
    );
  state.solution = order;
  return true;
}

function shuffle(state: State, rng: Rng): void {
  const sorted = tilesLeft(state).sort((a, b) => a - b);
  const dealt = deal(
    state,
    range(sorted.length / 2).map((pair) => sorted.slice(2 * pair, 2 * pair + 2)),
    rng,
  );
  state.shuffles = dealt ? state.shuffles + 1 : MOST_SHUFFLES;
}

export const rules: Rules<State, Move, Cue> = {
  version: 1,
  move,

  start(rng, { level }) {
    const faces = at(LAYOUTS, level - 1).slots.map(() => 0);
    const state: State = {
      level,
      faces,
      solution: [],
      shuffles: 0,
      suit: null,
      streak: 0,
      points: 0,
    };
    while (!deal(state, pairsFor(faces.length, rng), rng));
    return state;
  },

  play(state, wanted, { rng, cue }) {
    if ('shuffle' in wanted) {
      if (state.shuffles === MOST_SHUFFLES) return false;
      shuffle(state, rng);
      cue({ kind: 'shuffled' });
      return true;
    }
    const { one, other } = wanted;
    const free = freeSlots(state.level, state.faces);
    const tiles = [one, other].map((slot) => ({ slot, face: state.faces[slot] ?? 0 }));
    if (
      one === other ||
      !free.includes(one) ||
      !free.includes(other) ||
      !matches(at(tiles, 0).face, at(tiles, 1).face)
    )
      return false;
    const { suit } = partsOf(at(tiles, 0).face);
    state.streak = suit === state.suit ? state.streak + 1 : 0;
    state.suit = suit;
    const points = POINTS.pair + POINTS.streak * Math.min(state.streak, 4);
    state.points += points;
    for (const { slot } of tiles) state.faces[slot] = null;
    cue({ kind: 'matched', tiles, points, streak: state.streak });
    return true;
  },

  status(state) {
    const cleared = tilesLeft(state).length === 0;
    const stuck = state.shuffles === MOST_SHUFFLES && openPairs(state).length === 0;
    const points = state.points + (cleared ? POINTS.clearedTile * state.faces.length : 0);
    return {
      phase: cleared ? 'won' : stuck ? 'lost' : 'waiting',
      score: range(state.shuffles).reduce((left) => left * KEPT_PER_SHUFFLE, points),
    };
  },

  undoable: (wanted, state, casual) =>
    casual ||
    ('one' in wanted &&
      [wanted.one, wanted.other].every(
        (slot) => at(LAYOUTS, state.level - 1).slots[slot]?.layer === 0,
      )),
};
