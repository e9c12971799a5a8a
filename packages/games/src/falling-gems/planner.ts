/** Where a computer puts a pair: it builds towards a chain, and sets one off when it is long enough. */
import { at, maxBy, range, sum } from '@playloft/engine/rules';
import {
  CELLS,
  CHUTE,
  COLUMNS,
  dropGem,
  dropPair,
  EMPTY,
  type Heap,
  heightOf,
  neighboursOf,
  type Pair,
  resolve,
  ROWS,
  STAR,
} from './heap';
import type { Well } from './state';
import { canReach } from './well';

const PLACES = range(COLUMNS).flatMap((column) => range(4).map((turn) => ({ column, turn })));
/** From this height, with what waits overhead, any pop will do. */
const ALARM_ROWS = 8;

/** The longest chain that one more gem could set off. */
function promiseOf(heap: Heap): number {
  const chains = range(COLUMNS).flatMap((column) => {
    const cell = heightOf(heap, column) * COLUMNS + column;
    if (cell >= CELLS.length) return [];
    const colors = new Set(
      neighboursOf(cell)
        .map((next) => at(heap, next))
        .filter((gem) => gem !== EMPTY && gem < STAR),
    );
    return [...colors].map((gem) => {
      const tried = [...heap];
      dropGem(tried, column, gem);
      return resolve(tried, [cell]);
    });
  });
  return Math.max(0, ...chains);
}

function kinshipOf(heap: Heap): number {
  return sum(
    heap.map((gem, cell) =>
      gem === EMPTY || gem > STAR
        ? 0
        : neighboursOf(cell).filter((next) => heap[next] === gem).length,
    ),
  );
}

/** `ambition` is the chain that it waits for. */
export function choosePlace(well: Well, ambition: number): Pick<Pair, 'column' | 'turn'> {
  const tallest = Math.max(...range(COLUMNS).map((column) => heightOf(well.heap, column)));
  const wanted = tallest + well.threat / COLUMNS >= ALARM_ROWS ? 1 : ambition;

  function worthOf(place: Pick<Pair, 'column' | 'turn'>): number {
    const heap = [...well.heap];
    const chain = resolve(
      heap,
      dropPair(heap, { ...well.pair, ...place }).map(({ cell }) => cell),
    );
    const heights = range(COLUMNS).map((column) => heightOf(heap, column));
    if (at(heights, CHUTE) >= ROWS - 2) return -9999;
    const bulk = sum(heights.map((height) => height * height)) * 0.35 + at(heights, CHUTE);
    if (chain >= wanted) return 1000 + 100 * chain - bulk;
    return (ambition > 1 ? 22 * promiseOf(heap) : 0) + 3 * kinshipOf(heap) - bulk - 30 * chain;
  }

  return (
    maxBy(
      PLACES.filter((place) => canReach(well, place)),
      worthOf,
    ) ?? well.pair
  );
}
