/** A heap is dealt along an order of taking that never fills the tray, so it can always be cleared. */
import { at, maxBy, range, type Rng, sum } from '@playloft/engine/rules';
import { graded } from '../kits/puzzles/grading';
import { FIRST_LEVEL, hinder, isHeld, MOUSE_THREES, placesLeft } from './hindrances';
import { SPAN, type State, type Tile } from './state';

export const LEVEL_COUNT = 24;

export const KINDS = 14;

const SEARCH_STEPS = 3000;
const HEAPS_WEIGHED = 4;

type Heap = Pick<State, 'tiles' | 'answer'>;
type Spot = Pick<Tile, 'x' | 'y' | 'layer'>;

function covers(upper: Spot, lower: Spot): boolean {
  return (
    upper.layer > lower.layer && Math.abs(upper.x - lower.x) < 2 && Math.abs(upper.y - lower.y) < 2
  );
}

/** For each tile of a heap, those that lie on it. Dealing and solving ask at every take. */
const knownCovers = new WeakMap<readonly Spot[], number[][]>();

export function freeAmong(spots: readonly Spot[], taken: readonly number[]): number[] {
  const all = range(spots.length);
  const above =
    knownCovers.get(spots) ??
    spots.map((lower) => all.filter((upper) => covers(at(spots, upper), lower)));
  knownCovers.set(spots, above);
  const gone = new Set(taken);
  return all.filter((tile) => !gone.has(tile) && at(above, tile).every((upper) => gone.has(upper)));
}

export function takeable(tiles: readonly Tile[], taken: readonly number[]): number[] {
  return freeAmong(tiles, taken).filter((tile) => !isHeld(at(tiles, tile), taken));
}

/** Mirrored layers, each half a tile off the last, and each resting on something. */
function spotsFor(level: number, rng: Rng): Spot[] {
  const across = level < 3 ? 5 : level < 8 ? 6 : 7;
  const spots: Spot[] = [];
  for (const layer of range(Math.min(5, 2 + Math.floor(level / 5)))) {
    const count = across - (layer % 2) - (layer > 1 ? 2 : 0);
    const first = (SPAN - 2 * count) / 2;
    for (const row of range(count))
      for (const column of range(Math.ceil(count / 2))) {
        const spot = { x: first + 2 * column, y: first + 2 * row, layer };
        if (
          !rng.chance(0.6 + level / 120) ||
          (layer > 0 && !spots.some((lower) => covers(spot, lower)))
        )
          continue;
        spots.push(...[...new Set([spot.x, SPAN - 2 - spot.x])].map((x) => ({ ...spot, x })));
      }
  }
  return spots.slice(0, spots.length - (spots.length % 3));
}

function anyHeap(level: number, rng: Rng): Heap {
  const spots = spotsFor(level, rng);
  const answer: number[] = [];
  while (answer.length < spots.length) answer.push(rng.pick(freeAmong(spots, answer)));

  const choices = rng.shuffled(range(KINDS)).slice(0, Math.min(KINDS, 4 + Math.floor(level / 2)));

  /** The tiles in the tray so far, for each three that is begun. */
  let begun: { kind: number; count: number }[] = [];
  let threes = 0;
  const kinds = answer.map(() => {
    const hasMouse = level >= FIRST_LEVEL.mouse && threes - begun.length < MOUSE_THREES;
    const mostBegun = level < 6 || hasMouse ? 2 : 3;
    const mayBegin = 3 * threes < spots.length && begun.length < mostBegun;
    if (mayBegin && (begun.length === 0 || rng.chance(0.7)))
      begun.push({ kind: at(choices, threes++ % choices.length), count: 0 });
    const three = begun.find(({ count }) => count === 0) ?? rng.pick(begun);
    three.count += 1;
    begun = begun.filter(({ count }) => count < 3);
    return three.kind;
  });
  const tiles = spots.map((spot, tile) => ({
    ...spot,
    kind: at(kinds, answer.indexOf(tile)),
    isFaceDown: level >= FIRST_LEVEL.faceDown && rng.chance(0.2),
  }));
  return { tiles, answer };
}

/**
 * The places in the tray that it takes to clear a heap by matching what is free, with no look at
 * what lies below. From seven up, she has to plan.
 */
export function placesNeeded({ tiles }: Heap): number {
  const taken: number[] = [];
  const held = range(KINDS).map(() => 0);
  const kindOf = (tile: number): number => at(tiles, tile).kind;
  let most = 0;
  while (taken.length < tiles.length) {
    const free = freeAmong(tiles, taken);
    const promiseOf = (tile: number): number => {
      const inTray = at(held, kindOf(tile));
      const inSight = free.filter((other) => kindOf(other) === kindOf(tile)).length;
      return 3 * Math.min(3, inTray + inSight) + inTray;
    };
    const tile = maxBy(free, promiseOf) ?? at(free, 0);
    taken.push(tile);
    held[kindOf(tile)] = (at(held, kindOf(tile)) + 1) % 3;
    most = Math.max(most, sum(held));
  }
  return most;
}

export function heapFor(level: number, rng: Rng): Heap {
  const heap = graded({
    make: () => anyHeap(level, rng),
    gradeOf: placesNeeded,
    wanted: 2 + level / 2.5,
    tries: HEAPS_WEIGHED,
  });
  hinder(level, heap, freeAmong(heap.tiles, []));
  return heap;
}

/** The tiles that taking this one would set free. */
export function freedBy({ tiles, taken }: State, tile: number): Tile[] {
  return freeAmong(tiles, [...taken, tile])
    .map((free) => at(tiles, free))
    .filter((lower) => covers(at(tiles, tile), lower));
}

/** The tray with a tile put in beside its like, before any three goes. */
export function withTile(tiles: readonly Tile[], tray: readonly number[], tile: number): number[] {
  const last = tray.findLastIndex((other) => at(tiles, other).kind === at(tiles, tile).kind);
  return tray.toSpliced(last < 0 ? tray.length : last + 1, 0, tile);
}

export function threeIn(tiles: readonly Tile[], tray: readonly number[], tile: number): number[] {
  const alike = tray.filter((other) => at(tiles, other).kind === at(tiles, tile).kind);
  return alike.length === 3 ? alike : [];
}

/** A tile with which the heap can still be cleared. Nothing if there is none, or none is found in time. */
export function nextTile({ level, tiles, answer, taken, tray }: State): number | undefined {
  if (taken.every((tile, step) => tile === answer[step])) return answer[taken.length];
  const tried = new Set<string>();
  function search(gone: number[], held: number[]): number | undefined {
    const key = gone.toSorted((one, other) => one - other).join();
    const isFull = placesLeft({ level, taken: gone, tray: held }) === 0;
    if (isFull || tried.has(key) || tried.size > SEARCH_STEPS) return undefined;
    tried.add(key);
    const rankOf = (tile: number): number =>
      answer.indexOf(tile) -
      200 * held.filter((other) => at(tiles, other).kind === at(tiles, tile).kind).length;
    return takeable(tiles, gone)
      .toSorted((one, other) => rankOf(one) - rankOf(other))
      .find((tile) => {
        const three = threeIn(tiles, [...held, tile], tile);
        return (
          gone.length + 1 === tiles.length ||
          search(
            [...gone, tile],
            [...held, tile].filter((one) => !three.includes(one)),
          ) !== undefined
        );
      });
  }
  return search(taken, tray);
}
