/** A swap starts a cascade: clear, fall, and clear again, a step every few ticks until all is still. */
import { at, type MoveOf, moves, type Rng, type Rules, sum } from '@playloft/engine/rules';
import { type Blast, chainFrom, combine } from './blasts';
import {
  areNeighbours,
  canSwap,
  type Cell,
  COLORLESS,
  fall,
  type Gem,
  isCombination,
  matchesIn,
  PLACES,
  swap,
  SWAPS,
} from './board';
import { type Level, LEVELS } from './levels';

export interface State {
  level: number;
  cells: Cell[];
  nextId: number;
  movesLeft: number;
  wanted: number[];
  points: number;
  /** `swapped` holds the two places of the swap, until its first clearing. */
  cascade: { next: 'clear' | 'fall'; ticks: number; depth: number; swapped: number[] } | null;
}

const placeNumber = moves.int(0, PLACES.length - 1);
const move = moves.fields({ from: placeNumber, to: placeNumber });
export type Move = MoveOf<typeof move>;
export interface Clearing {
  kind: 'cleared';
  gems: (Gem & { place: number })[];
  blasts: Blast[];
  cracked: { place: number; what: 'frost' | 'crate' }[];
  depth: number;
  points: number;
}
export type Cue = Clearing | { kind: 'swapped' | 'stirred' };

export const POINTS = { gem: 10, blocker: 30, win: 1000, moveLeft: 150 };
const TICKS = { swap: 10, clear: 10, fall: 18 };
const LAYERS: Partial<Record<string, Partial<Cell>>> = {
  x: { rock: true },
  f: { frost: 1 },
  F: { frost: 2 },
  c: { crate: 1 },
  C: { crate: 2 },
};

export const levelOf = ({ level }: State): Level => at(LEVELS, level - 1);
export const leftOf = ({ cells }: State, what: 'frost' | 'crate'): number =>
  cells.filter((cell) => cell[what] > 0).length;
export const isDone = (state: State): boolean =>
  sum(state.wanted) + leftOf(state, 'frost') + leftOf(state, 'crate') === 0;

const hasSwap = ({ cells }: State): boolean =>
  SWAPS.some(({ from, to }) => canSwap(cells, from, to));

function refill(state: State, rng: Rng): void {
  fall(state.cells, () => ({
    id: (state.nextId += 1),
    color: rng.int(0, levelOf(state).colors - 1),
    power: null,
  }));
}

/** Deals the plain gems afresh, until nothing matches and there is a swap to make. */
function stir(state: State, rng: Rng): void {
  do {
    for (const cell of state.cells) if (!cell.gem?.power) cell.gem = null;
    refill(state, rng);
    for (
      let matches = matchesIn(state.cells);
      matches.length > 0;
      matches = matchesIn(state.cells)
    ) {
      for (const place of matches.flatMap(({ cells }) => cells)) at(state.cells, place).gem = null;
      refill(state, rng);
    }
  } while (!hasSwap(state));
}

function crack(cells: Cell[], struck: Set<number>, matched: number[]): Clearing['cracked'] {
  return PLACES.flatMap((place) => {
    const cell = at(cells, place);
    const what = cell.crate > 0 ? 'crate' : 'frost';
    const hit =
      struck.has(place) ||
      (what === 'crate' && matched.some((other) => areNeighbours(place, other)));
    if (!hit || cell[what] === 0) return [];
    cell[what] -= 1;
    return [{ place, what }];
  });
}

function clear(state: State, depth: number, swapped: number[]): Clearing | undefined {
  const { cells } = state;
  const pair = swapped.flatMap((place) => cells[place]?.gem ?? []);
  const combined =
    pair.length === 2 && isCombination(at(pair, 0), at(pair, 1))
      ? combine(cells, at(swapped, 0), pair)
      : [];
  const matches = matchesIn(cells);
  const matched = matches.flatMap((match) => match.cells);
  const struck = new Set([...matched, ...combined.flatMap(({ reach }) => [...swapped, ...reach])]);
  if (struck.size === 0) return undefined;

  const blasts = [...combined, ...chainFrom(cells, struck)];
  const cracked = crack(cells, struck, matched);
  const gems = [...struck].flatMap((place) =>
    cells[place]?.gem ? [{ ...cells[place].gem, place }] : [],
  );
  for (const { place } of gems) at(cells, place).gem = null;
  state.wanted = state.wanted.map((count, color) =>
    Math.max(0, count - gems.filter((gem) => gem.color === color).length),
  );
  for (const { cells: places, color, power } of matches) {
    const place = places.find((one) => swapped.includes(one)) ?? at(places, 1);
    if (power)
      at(cells, place).gem = {
        id: (state.nextId += 1),
        color: power === 'prism' ? COLORLESS : color,
        power,
      };
  }
  const points = POINTS.gem * gems.length * Math.min(depth, 5) + POINTS.blocker * cracked.length;
  state.points += points;
  return { kind: 'cleared', gems, blasts, cracked, depth, points };
}

export const rules: Rules<State, Move, Cue> = {
  version: 1,
  move,

  start(rng, { level }) {
    const plan = at(LEVELS, level - 1);
    const cells = plan.cells
      .split('')
      .map((mark) => ({ rock: false, frost: 0, crate: 0, gem: null, ...LAYERS[mark] }));
    const state: State = {
      level,
      cells,
      nextId: 0,
      movesLeft: plan.moves,
      wanted: [...plan.wanted],
      points: 0,
      cascade: null,
    };
    stir(state, rng);
    return state;
  },

  play(state, { from, to }, { cue }) {
    if (state.cascade || !canSwap(state.cells, from, to)) return false;
    swap(state.cells, from, to);
    state.movesLeft -= 1;
    state.cascade = { next: 'clear', ticks: TICKS.swap, depth: 1, swapped: [to, from] };
    cue({ kind: 'swapped' });
    return true;
  },

  tick(state, { rng, cue }) {
    const { cascade } = state;
    if (!cascade || (cascade.ticks -= 1) > 0) return;
    if (cascade.next === 'fall') {
      refill(state, rng);
      state.cascade = { next: 'clear', ticks: TICKS.fall, depth: cascade.depth + 1, swapped: [] };
      return;
    }
    const clearing = clear(state, cascade.depth, cascade.swapped);
    state.cascade = clearing ? { ...cascade, next: 'fall', ticks: TICKS.clear } : null;
    if (clearing) return cue(clearing);
    if (hasSwap(state)) return;
    stir(state, rng);
    cue({ kind: 'stirred' });
  },

  status(state) {
    const { cascade, movesLeft, points } = state;
    if (cascade) return { phase: 'running', score: points };
    if (isDone(state))
      return { phase: 'won', score: 2 * points + POINTS.win + POINTS.moveLeft * movesLeft };
    return { phase: movesLeft > 0 ? 'waiting' : 'lost', score: points };
  },
};
