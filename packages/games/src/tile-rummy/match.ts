/** Each turn a player lays tiles, rearranging the table as she likes so long as only sets remain, or draws one. */
import {
  at,
  type MatchRules,
  type MoveOf,
  moves,
  placesBy,
  range,
  sum,
} from '@playloft/engine/rules';
import type { Open } from '../kits/board/open-match';
import type { Players, RivalOptions } from '../kits/board/rivals';
import { HIDDEN, HIGHEST, isSet, penaltyOf, TILES, valueOf } from './sets';

export interface Position {
  side: number;
  /** By side. A tile that cannot be seen is HIDDEN, as is all of the pool. */
  racks: number[][];
  pool: number[];
  table: number[][];
  /** What a side's first sets must add up to, until it has laid them. Then 0. */
  toOpen: number[];
  /** The tiles that last came from a rack. */
  fresh: number[];
  /** Turns in a row with nothing laid and nothing to draw. */
  passes: number;
}

const RACK = 14;

const move = moves.union([
  moves.fields({
    sets: moves.list(moves.list(moves.int(0, TILES - 1), HIGHEST), Math.floor(TILES / 3)),
  }),
  moves.fields({ draw: moves.literal(true) }),
]);

/** `sets` are the new and the changed ones. The rest of the table stays. */
export type Move = MoveOf<typeof move>;
export type State = Open<Position>;
export type Options = Pick<RivalOptions, 'opponent'> & {
  players: Players;
  opening: '30' | '0';
};
export type Cue =
  | { kind: 'laid'; seat: number; tiles: number; setsUsed: number; longest: number }
  | { kind: 'drew' | 'passed'; seat: number };
export type Fault = 'not-yours' | 'not-sets' | 'nothing-laid' | 'table-used' | 'too-little';

const touchedBy = (sets: readonly number[][], table: readonly number[][]): number[][] => {
  const used = new Set(sets.flat());
  return table.filter((set) => set.some((tile) => used.has(tile)));
};

export function faultIn(
  { side, racks, table, toOpen }: Position,
  sets: readonly number[][],
): Fault | undefined {
  const used = new Set(sets.flat());
  const taken = touchedBy(sets, table).flat();
  const own = at(racks, side).filter((tile) => used.has(tile));
  if (!sets.every(isSet) || !taken.every((tile) => used.has(tile))) return 'not-sets';
  if (own.length + taken.length !== sets.flat().length) return 'not-yours';
  if (own.length === 0) return 'nothing-laid';
  if (at(toOpen, side) > 0 && taken.length > 0) return 'table-used';
  return sum(sets.map(valueOf)) < at(toOpen, side) ? 'too-little' : undefined;
}

/** Each new set takes the place of one that it came from, so that the table keeps its look. */
function afterLaying(position: Position, sets: readonly number[][]): Position {
  const { side, racks, table, toOpen } = position;
  const touched = touchedBy(sets, table);
  const placeOf = (set: number[]): number => {
    const place = table.findIndex((old) => old.some((tile) => set.includes(tile)));
    return place < 0 ? table.length : place;
  };
  const fresh = at(racks, side).filter((tile) => sets.some((set) => set.includes(tile)));
  return {
    ...position,
    racks: racks.with(
      side,
      at(racks, side).filter((tile) => !fresh.includes(tile)),
    ),
    table: [...table.filter((set) => !touched.includes(set)), ...sets.map((set) => [...set])].sort(
      (one, other) => placeOf(one) - placeOf(other),
    ),
    toOpen: toOpen.with(side, 0),
    fresh,
    passes: 0,
  };
}

export function isOver({ racks, passes }: Position): boolean {
  return passes === racks.length || racks.some((rack) => rack.length === 0);
}

export const match: MatchRules<State, Move, State, Cue, Options> = {
  version: 1,
  move,
  start(rng, { seats, options }) {
    const pool = rng.shuffled(range(TILES));
    const racks = range(seats).map(() => pool.splice(0, RACK));
    const toOpen = racks.map(() => Number(options.opening));
    const position = { side: 0, racks, pool, table: [], toOpen, fresh: [], passes: 0 };
    return { position, sides: seats, first: 0, plies: 0 };
  },
  toMove: ({ position }) => (isOver(position) ? [] : [position.side]),
  play(state, seat, chosen, { cue }) {
    const { position } = state;
    if ('sets' in chosen) {
      if (faultIn(position, chosen.sets)) return false;
      state.position = afterLaying(position, chosen.sets);
      const { fresh } = state.position;
      cue({
        kind: 'laid',
        seat,
        tiles: fresh.length,
        setsUsed: touchedBy(chosen.sets, position.table).length,
        longest: Math.max(...chosen.sets.map((set) => set.length)),
      });
    } else {
      const drawn = position.pool.splice(0, 1);
      at(position.racks, seat).push(...drawn);
      position.passes += 1 - drawn.length;
      cue({ kind: drawn.length > 0 ? 'drew' : 'passed', seat });
    }
    state.position.side = (seat + 1) % state.sides;
    state.plies += 1;
    return true;
  },
  seenBy({ position, sides, first, plies }, seat) {
    const racks = position.racks.map((rack, side) =>
      side === seat || isOver(position) ? rack : rack.map(() => HIDDEN),
    );
    return {
      position: { ...position, racks, pool: position.pool.map(() => HIDDEN) },
      sides,
      first,
      plies,
    };
  },
  foresee: (seen, chosen) =>
    'sets' in chosen ? { ...seen, position: afterLaying(seen.position, chosen.sets) } : seen,
  places: ({ position }) =>
    isOver(position) ? placesBy(position.racks.map((rack) => -penaltyOf(rack))) : undefined,
};
