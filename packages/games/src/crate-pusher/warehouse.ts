/** Where the walrus can go, and what a push does. */
import { cellBeyond, cellsAround, flood, SIDES } from '@playloft/engine/rules';
import type { Ground, Position, Warehouse } from './state';

export interface Push {
  from: number;
  crate: number;
}

function isOpen({ ground }: Warehouse, crates: readonly number[], cell: number): boolean {
  if (ground[cell] === 'wall' || crates.includes(cell)) return false;
  return ground[cell] !== 'gate' || isGateOpen(ground, crates);
}

export function isGateOpen(ground: readonly Ground[], crates: readonly number[]): boolean {
  return crates.some((crate) => ground[crate] === 'switch');
}

export function besideOf({ size }: Warehouse, cell: number): number[] {
  return cellsAround({ columns: size, rows: size }, cell, SIDES);
}

export function reachOf(warehouse: Warehouse, { walrus, crates }: Position): number[] {
  return flood(walrus, (cell) =>
    besideOf(warehouse, cell).filter((next) => isOpen(warehouse, crates, next)),
  );
}

/** Where the crate ends up, sliding for as long as it is on ice. Nothing if it will not budge. */
export function landingOf(
  warehouse: Warehouse,
  crates: readonly number[],
  { from, crate }: Push,
): number | undefined {
  const { size, ground } = warehouse;
  const way = [
    (crate % size) - (from % size),
    Math.floor(crate / size) - Math.floor(from / size),
  ] as const;
  let landing: number | undefined;
  do {
    const next = cellBeyond({ columns: size, rows: size }, landing ?? crate, way);
    if (next === undefined || !isOpen(warehouse, crates, next)) break;
    landing = next;
  } while (ground[landing] === 'ice');
  return landing;
}

export function afterPush(
  warehouse: Warehouse,
  { crates }: Position,
  push: Push,
): Position | undefined {
  const landing = landingOf(warehouse, crates, push);
  if (landing === undefined) return undefined;
  return {
    walrus: push.crate,
    crates: crates.map((crate) => (crate === push.crate ? landing : crate)),
  };
}

/** The squares from which a crate could reach a mark, if nothing but the walls were in its way. */
export function liveSquares(warehouse: Warehouse, goals: readonly number[]): Set<number> {
  const isRoom = (cell: number): boolean => warehouse.ground[cell] !== 'wall';
  const pulledFrom = (cell: number): number[] =>
    besideOf(warehouse, cell).filter(
      (next) =>
        isRoom(next) &&
        besideOf(warehouse, next).includes(2 * next - cell) &&
        isRoom(2 * next - cell),
    );
  return new Set(goals.flatMap((goal) => flood(goal, pulledFrom)));
}

export function isStowed(crates: readonly number[], goals: readonly number[]): boolean {
  return crates.every((crate) => goals.includes(crate));
}
