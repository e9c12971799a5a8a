/** Finds a home for a tile as a person does: borrow what it needs, then mend what the borrowing broke. */
import { at } from '@playloft/engine/rules';
import {
  arranged,
  colorOf,
  COLORS,
  HIGHEST,
  isJoker,
  isSet,
  joined,
  kindFor,
  kindOf,
  numberOf,
  parted,
} from './sets';

export interface Spread {
  table: number[][];
  rack: number[];
  /** Tiles on the table that are in no set. */
  loose: number[];
}

const MOST_LOOSE = 3;
const MOST_TRIES = 60;

/** The pairs of kinds that make three with a tile. */
function partnersOf(tile: number): [number, number][] {
  const [color, number] = [colorOf(tile), numberOf(tile)];
  const runs = [
    [-2, -1],
    [-1, 1],
    [1, 2],
  ]
    .filter((steps) => steps.every((step) => number + step >= 1 && number + step <= HIGHEST))
    .map((steps) => steps.map((step) => kindFor(color, number + step)));
  const others = COLORS.filter((one) => one !== color).map((one) => kindFor(one, number));
  const groups = others.map((_, left) => others.toSpliced(left, 1));
  return [...runs, ...groups].map((pair) => [at(pair, 0), at(pair, 1)]);
}

function without({ table, rack, loose }: Spread, tile: number): Spread {
  const place = table.findIndex((set) => set.includes(tile));
  const pieces = place < 0 ? [] : parted(at(table, place), tile);
  return {
    table: place < 0 ? table : table.toSpliced(place, 1, ...pieces.filter(isSet)),
    rack: rack.filter((one) => one !== tile),
    loose: [
      ...loose.filter((one) => one !== tile),
      ...pieces.filter((piece) => !isSet(piece)).flat(),
    ],
  };
}

/** Every way to put a tile that has been picked up into a set. */
function* homesFor(tile: number, spread: Spread, mayBorrow: boolean): Generator<Spread> {
  const { table, rack, loose } = spread;
  const isAkin = (one: number): boolean =>
    isJoker(tile) || numberOf(one) === numberOf(tile) || Math.abs(kindOf(one) - kindOf(tile)) <= 2;
  for (const [place, set] of table.entries()) {
    if (!set.some(isAkin)) continue;
    const grown = joined(set, [tile]);
    if (grown.every(isSet)) yield { ...spread, table: table.toSpliced(place, 1, ...grown) };
    const joker = mayBorrow && !isJoker(tile) ? set.find(isJoker) : undefined;
    if (joker === undefined) continue;
    const swapped = set.with(set.indexOf(joker), tile);
    if (isSet(swapped)) yield { rack, table: table.with(place, swapped), loose: [...loose, joker] };
  }
  if (isJoker(tile)) return;
  const tiles = [...loose, ...rack, ...(mayBorrow ? table.flat() : [])];
  const jokers = [...loose, ...rack].filter(isJoker);
  const sourcesOf = (kind: number): number[] => [
    ...tiles.filter((one) => kindOf(one) === kind),
    ...jokers,
  ];
  for (const [first, second] of partnersOf(tile))
    for (const one of sourcesOf(first))
      for (const other of sourcesOf(second)) {
        if (isJoker(one) && isJoker(other)) continue;
        const rest = without(without(spread, one), other);
        yield { ...rest, table: [...rest.table, arranged([tile, one, other])] };
      }
}

/** The spread with this tile of the rack laid and nothing loose, within so many steps. */
export function housed(start: Spread, tile: number, steps: number): Spread | undefined {
  let tries = 0;

  function settle(spread: Spread, next: number, stepsLeft: number): Spread | undefined {
    tries += 1;
    const homes = [...homesFor(next, without(spread, next), steps > 1)]
      .filter(({ loose }) => loose.length <= Math.min(MOST_LOOSE, 2 * (stepsLeft - 1)))
      .sort((one, other) => one.loose.length - other.loose.length);
    for (const home of homes) {
      const unhoused = home.loose.find((one) => !isJoker(one)) ?? home.loose[0];
      if (unhoused === undefined) return home;
      const mended = tries < MOST_TRIES ? settle(home, unhoused, stepsLeft - 1) : undefined;
      if (mended) return mended;
    }
    return undefined;
  }

  return settle(start, tile, steps);
}
