/** Nineteen plates in a hexagon, and how pancakes flip between them. */
import { at, maxBy, minBy, range, type Rng, vec, type Vec } from '@playloft/engine/rules';
import { hexagonOf } from '../kits/puzzles/hexagon';
import type { Stack, Table } from './state';

export const LEVEL_COUNT = 20;
export const HELPING = 10;
export const LEVELS_A_LID = 6;
export const FIRST_LEVEL = { lid: LEVELS_A_LID, pan: 11, gilded: 16 };
const SMALL_HELPING = 6;

export const SPOTS: readonly Vec[] = hexagonOf(2);
const NEIGHBOURS = SPOTS.map((spot) =>
  range(SPOTS.length).filter(
    (other) => spot !== SPOTS[other] && vec.distance(spot, at(SPOTS, other)) < 1.1,
  ),
);

export function goalOf(level: number): number {
  return 30 + 10 * level;
}

export function stackFor(level: number, rng: Rng): Stack {
  const flavours = 3 + Math.floor(level / 6);
  const layers = rng.shuffled(range(flavours)).slice(0, rng.int(1, level < 4 ? 2 : 3));
  return layers.flatMap((flavour) =>
    range(layers.length === 1 ? rng.int(3, 5) : rng.int(1, 3)).map(() => flavour),
  );
}

/** How many alike lie on top. */
export function runOn(stack: Stack): number {
  return stack.length - 1 - stack.findLastIndex((flavour) => flavour !== stack.at(-1));
}

export function alikeBeside(plates: readonly Stack[], plate: number): number[] {
  const top = at(plates, plate).at(-1);
  return at(NEIGHBOURS, plate).filter(
    (other) => top !== undefined && at(plates, other).at(-1) === top,
  );
}

/** Towards a plate that gathers from several, else one of a single flavour, else the one filled last. */
export function nextFlip(
  plates: readonly Stack[],
  last: number,
): { from: number; to: number } | undefined {
  const pullOf = (plate: number): number =>
    4 * alikeBeside(plates, plate).length +
    2 * Number(runOn(at(plates, plate)) === at(plates, plate).length) +
    Number(plate === last);
  const to = maxBy(
    range(plates.length).filter((plate) => alikeBeside(plates, plate).length > 0),
    pullOf,
  );
  return to === undefined ? undefined : { from: minBy(alikeBeside(plates, to), pullOf) ?? to, to };
}

/** One flip, or else one helping served. Nothing when all is still. */
export function stir(
  plates: Stack[],
  last: number,
  gilded: readonly number[] = [],
): { from: number; to: number | null; flavour: number; count: number } | undefined {
  const { from, to } = nextFlip(plates, last) ?? {
    from: plates.findIndex(
      (stack, plate) => runOn(stack) >= (gilded.includes(plate) ? SMALL_HELPING : HELPING),
    ),
    to: null,
  };
  const stack = plates[from];
  if (!stack) return undefined;
  const run = stack.splice(-runOn(stack));
  if (to !== null) at(plates, to).push(...run);
  return { from, to, flavour: at(run, 0), count: run.length };
}

/** A stack as it lies once it is put on a plate. */
export function landed({ pans }: Table, stack: Stack, plate: number): Stack {
  return pans.includes(plate) ? stack.toReversed() : stack;
}

export function emptyPlates({ plates, lids, served }: Table): number[] {
  return range(plates.length).filter(
    (plate) => at(plates, plate).length === 0 && at(lids, plate) <= served,
  );
}

/** The placing that serves the most, and leaves the fewest layers and the most room. */
export function adviceFor(
  state: Table,
): { stack: number; plate: number; serves: number } | undefined {
  const tries = state.hand.flatMap((held, stack) =>
    (held ? emptyPlates(state) : []).map((plate) => {
      const plates = state.plates.map((one, index) => [
        ...(index === plate ? landed(state, held ?? [], plate) : one),
      ]);
      const before = plates.flat().length;
      let stirs = 0;
      while (stir(plates, plate, state.gilded)) stirs += 1;
      const serves = before - plates.flat().length;
      const crowding = at(NEIGHBOURS, plate).length * Number(at(plates, plate).length > 0);
      return {
        stack,
        plate,
        serves,
        worth:
          serves +
          4 * stirs -
          3 * plates.filter(({ length }) => length > 0).length -
          0.3 * crowding,
      };
    }),
  );
  return maxBy(tries, ({ worth }) => worth);
}
