/** Where the plates lie or hang, and what that leaves free. Lengths are in the gaps between holes. */
import { at, PI, type Vec, vec, wrapAngle } from '@playloft/engine/rules';
import type { Board, Plate } from './state';

export const SIDE = 5;
/** A plate covers a hole that is this near to its middle line. */
const COVER = 0.46;

export function placeOf(cell: number): Vec {
  return { x: cell % SIDE, y: Math.floor(cell / SIDE) };
}

/** On its last screw it turns until its weight is below. One that is held by its middle stays balanced. */
export function swingOf({ ends, screws }: Plate): number {
  if (screws.length !== 1) return 0;
  const arm = vec.subtract(
    vec.mix(placeOf(ends[0]), placeOf(ends[1]), 0.5),
    placeOf(at(screws, 0)),
  );
  return vec.length(arm) === 0 ? 0 : wrapAngle(PI / 2 - vec.angleOf(arm));
}

export function spanOf(plate: Plate): [Vec, Vec] {
  const [pivot, swing] = [placeOf(plate.screws[0] ?? 0), swingOf(plate)];
  const turned = (end: number): Vec =>
    swing === 0
      ? placeOf(end)
      : vec.add(pivot, vec.rotate(vec.subtract(placeOf(end), pivot), swing));
  return [turned(plate.ends[0]), turned(plate.ends[1])];
}

export function isOnSpan([from, to]: readonly [Vec, Vec], cell: number): boolean {
  return vec.distance(placeOf(cell), vec.nearestOnSegment(placeOf(cell), from, to)) < COVER;
}

/** The holes that a plate lies over, but for those whose screws hold it or a plate above it. */
export function coveredIn({ plates, holes }: Board): number[] {
  return plates.flatMap((plate, layer) => {
    if (plate.screws.length === 0) return [];
    const span = spanOf(plate);
    return holes.filter(
      (cell) =>
        isOnSpan(span, cell) && !plates.slice(layer).some(({ screws }) => screws.includes(cell)),
    );
  });
}

export function freeIn(board: Board): { screws: number[]; holes: number[] } {
  const covered = coveredIn(board);
  const open = board.holes.filter((cell) => !covered.includes(cell));
  return {
    screws: open.filter((cell) => board.screws.includes(cell)),
    holes: open.filter((cell) => !board.screws.includes(cell)),
  };
}

export function afterMove({ holes, screws, plates }: Board, from: number, to: number): Board {
  return {
    holes,
    screws: screws.map((screw) => (screw === from ? to : screw)),
    plates: plates.map((plate) => ({
      ...plate,
      screws: plate.screws.filter((screw) => screw !== from),
    })),
  };
}

export function isHolding({ plates }: Board, screw: number): boolean {
  return plates.some(({ screws }) => screws.includes(screw));
}

export function isBare({ plates }: Board): boolean {
  return plates.every(({ screws }) => screws.length === 0);
}
