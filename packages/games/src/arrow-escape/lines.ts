/** Where a train would go, and what stands in its way. */
import { at, cellBeyond, type Offset, range } from '@playloft/engine/rules';
import type { Sidings, State, Train } from './state';

type Yard = Omit<Sidings, 'picture'> & Pick<State, 'gone'>;

/**
 * The squares from in front of the engine to the edge, and the way in which it then leaves. Both
 * mouths of a tunnel are among them. A line that comes round to the engine ends there.
 */
export function lineAhead(
  { size, fittings }: Pick<Sidings, 'size' | 'fittings'>,
  train: Train,
): { cells: number[]; way: Offset } {
  const [engine, tender] = [at(train, 0), at(train, 1)];
  const cells: number[] = [];
  let way: Offset = [
    (engine % size) - (tender % size),
    Math.floor(engine / size) - Math.floor(tender / size),
  ];
  while (cells.at(-1) !== engine) {
    const cell = cellBeyond({ columns: size, rows: size }, cells.at(-1) ?? engine, way);
    if (cell === undefined) break;
    cells.push(cell);
    const fitting = fittings.find((one) => one.cell === cell);
    if (fitting?.kind === 'tunnel') cells.push(fitting.twin);
    if (fitting?.kind === 'bend') way = fitting.isRising ? [-way[1], -way[0]] : [way[1], way[0]];
  }
  return { cells, way };
}

/** The train that stands in this one's way, which may be itself. */
export function blockerOf(yard: Yard, train: number): number | undefined {
  const standing = (cell: number): number =>
    yard.trains.findIndex((one, index) => one.includes(cell) && !yard.gone.includes(index));
  return lineAhead(yard, at(yard.trains, train))
    .cells.map(standing)
    .find((other) => other >= 0);
}

export function freeTrains(yard: Yard): number[] {
  return range(yard.trains.length).filter(
    (train) => !yard.gone.includes(train) && blockerOf(yard, train) === undefined,
  );
}

/** A yard's grade: its longest chain of trains, each of which waits for the one before. */
export function longestWaitIn(sidings: Sidings): number {
  const { trains } = sidings;
  const trainOn = new Map(trains.flatMap((train, index) => train.map((cell) => [cell, index])));
  const waits: number[] = [];
  function waitOf(train: number): number {
    const ahead = (): number[] =>
      lineAhead(sidings, at(trains, train)).cells.flatMap((cell) => trainOn.get(cell) ?? []);
    return (waits[train] ??= 1 + Math.max(0, ...ahead().map(waitOf)));
  }
  return Math.max(...range(trains.length).map(waitOf));
}
