/** Trains are parked so that each can leave past those parked before it. The last in is free to go first. */
import {
  at,
  cellBeyond,
  cellsAround,
  flood,
  type Offset,
  range,
  type Rng,
  vec,
} from '@playloft/engine/rules';
import { t } from './messages';
import type { State, Train } from './state';

/** The left half and the middle of each, nine rows deep. */
export const PICTURES = [
  { name: t('Diamond'), rows: '....# ...## ..### .#### ##### .#### ..### ...## ....#' },
  { name: t('Heart'), rows: '.##.. ####. ##### ##### ##### .#### ..### ...## ....#' },
  { name: t('House'), rows: '....# ...## ..### .#### ##### .#### .#### .###. .###.' },
  { name: t('Toadstool'), rows: '..### .#### ##### ##### ##### ...## ...## ..### ..###' },
  { name: t('Cat'), rows: '#.... ##... ##### ##### ##.## ##### ##### .#### ..###' },
  { name: t('Butterfly'), rows: '##... ####. ##### ##### .#### ..### .#### ####. .##..' },
  { name: t('Cup'), rows: '##### ##### ##### ##### .#### ..### ....# ..### .####' },
  { name: t('Castle'), rows: '#.#.# ##### ##### ##### ##### ##### ####. ###.. ###..' },
];
export const LEVEL_COUNT = 3 * PICTURES.length;

const PICTURE_ROWS = 9;

export function pictureAt(level: number): (typeof PICTURES)[number] {
  return at(PICTURES, (level - 1) % PICTURES.length);
}

/** The squares from in front of the engine to the edge. */
export function lineAhead(size: number, train: Train): number[] {
  const [engine, tender] = [at(train, 0), at(train, 1)];
  const offset: Offset = [
    (engine % size) - (tender % size),
    Math.floor(engine / size) - Math.floor(tender / size),
  ];
  return flood(engine, (cell) => [
    cellBeyond({ columns: size, rows: size }, cell, offset) ?? cell,
  ]).slice(1);
}

/** The train that stands in this one's way, which may be itself. */
export function blockerOf(
  { size, trains, gone }: Pick<State, 'size' | 'trains' | 'gone'>,
  train: number,
): number | undefined {
  const standing = (cell: number): number =>
    trains.findIndex((one, index) => one.includes(cell) && !gone.includes(index));
  return lineAhead(size, at(trains, train))
    .map(standing)
    .find((other) => other >= 0);
}

export function freeTrains(state: State): number[] {
  return range(state.trains.length).filter(
    (train) => !state.gone.includes(train) && blockerOf(state, train) === undefined,
  );
}

export function sidingsFor(level: number, rng: Rng): Pick<State, 'size' | 'picture' | 'trains'> {
  const size = Math.min(14, 7 + Math.floor(level / 3));
  const grid = { columns: size, rows: size };
  const rows = pictureAt(level).rows.split(' ');
  const scaled = (place: number): number => Math.floor(((place + 0.5) * PICTURE_ROWS) / size);
  const picture = range(size * size).filter(
    (cell) =>
      at(rows, scaled(Math.floor(cell / size))).charAt(
        scaled(Math.min(cell % size, size - 1 - (cell % size))),
      ) === '#',
  );
  const free = new Set(picture);
  const isClear = (cell: number): boolean => free.has(cell) || !picture.includes(cell);
  const trains: Train[] = [];
  // The middle fills first, while there are still ways out of it.
  const order = picture.map((cell) => ({
    cell,
    depth:
      vec.length({ x: (cell % size) - size / 2, y: cell / size - size / 2 }) + rng.range(0, 2.5),
  }));
  for (const { cell } of order.toSorted((one, other) => one.depth - other.depth)) {
    if (!free.has(cell)) continue;
    const pairs = cellsAround(grid, cell)
      .filter((other) => free.has(other))
      .flatMap((other) => [
        [cell, other],
        [other, cell],
      ]);
    const open = pairs.filter((pair) => lineAhead(size, pair).every(isClear));
    if (open.length === 0) continue;
    // A long way out is one that later trains will block.
    const train = rng.weighted(open, (pair) => 1 + 2 * lineAhead(size, pair).length);
    const ahead = lineAhead(size, train);
    for (const _ of range(rng.int(0, 2 + Math.floor(level / 4)))) {
      const onward = cellsAround(grid, at(train, train.length - 1)).filter(
        (next) => free.has(next) && !train.includes(next) && !ahead.includes(next),
      );
      if (onward.length > 0) train.push(rng.pick(onward));
    }
    for (const part of train) free.delete(part);
    trains.push(train);
  }
  return { size, picture, trains: rng.shuffled(trains) };
}
