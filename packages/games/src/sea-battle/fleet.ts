/** Five ships on a sea of ten by ten. Ships may touch, but not cross. */
import { at, range, type Rng } from '@playloft/engine/rules';

export const SIZE = 10;
export const CELLS = range(SIZE * SIZE);
export const LENGTHS = [5, 4, 3, 3, 2];

/** `cell` is its top or left end. */
export interface Berth {
  cell: number;
  upright: boolean;
}

/** Empty if it would not fit on the sea. */
export function cellsOf({ cell, upright }: Berth, length: number): number[] {
  const room = SIZE - (upright ? Math.floor(cell / SIZE) : cell % SIZE);
  return cell < 0 || room < length
    ? []
    : range(length).map((step) => cell + step * (upright ? SIZE : 1));
}

export function hullsOf(fleet: readonly (Berth | null)[]): number[][] {
  return fleet.map((berth, ship) => (berth ? cellsOf(berth, at(LENGTHS, ship)) : []));
}

export function isSeaworthy(fleet: readonly Berth[]): boolean {
  const wanted = LENGTHS.reduce((total, length) => total + length);
  return fleet.length === LENGTHS.length && new Set(hullsOf(fleet).flat()).size === wanted;
}

export function randomFleet(rng: Rng): Berth[] {
  for (;;) {
    const fleet = LENGTHS.map(() => ({
      cell: rng.int(0, CELLS.length - 1),
      upright: rng.chance(0.5),
    }));
    if (isSeaworthy(fleet)) return fleet;
  }
}
