/** Where the plates lie or hang, and what that leaves free. Lengths are in the gaps between holes. */
import { at, PI, range, type Vec, vec, wrapAngle } from '@playloft/engine/rules';
import type { Board, Plate } from './state';

export const SIDE = 5;
/** A plate covers a hole that is this near to its middle line. */
const COVER = 0.46;

export function placeOf(cell: number): Vec {
  return { x: cell % SIDE, y: Math.floor(cell / SIDE) };
}

/** On its last screw it turns until its weight is below. One that is held by its middle stays balanced. */
export function swingOf({ bends, screws }: Plate): number {
  if (screws.length !== 1) return 0;
  const corners = [...new Set(bends)].map(placeOf);
  const weight = vec.scale(corners.reduce(vec.add), 1 / corners.length);
  const arm = vec.subtract(weight, placeOf(at(screws, 0)));
  return vec.length(arm) === 0 ? 0 : wrapAngle(PI / 2 - vec.angleOf(arm));
}

export function spanOf(plate: Plate): Vec[] {
  const [pivot, swing] = [placeOf(plate.screws[0] ?? 0), swingOf(plate)];
  const turned = (end: number): Vec =>
    swing === 0
      ? placeOf(end)
      : vec.add(pivot, vec.rotate(vec.subtract(placeOf(end), pivot), swing));
  return plate.bends.map(turned);
}

function isOnSpan(span: readonly Vec[], cell: number): boolean {
  const hole = placeOf(cell);
  return span.some(
    (to, bend) =>
      bend > 0 && vec.distance(hole, vec.nearestOnSegment(hole, at(span, bend - 1), to)) < COVER,
  );
}

/** By a plate's bends and the screw that it hangs from. The solver asks for the same few again and again. */
const knownCovers = new Map<string, number[]>();

export function cellsUnder(plate: Plate): number[] {
  const key = `${plate.bends.join()} ${plate.screws.length === 1 ? plate.screws.join() : ''}`;
  const known = knownCovers.get(key);
  if (known) return known;
  const span = spanOf(plate);
  const cells = range(SIDE * SIDE).filter((cell) => isOnSpan(span, cell));
  knownCovers.set(key, cells);
  return cells;
}

/** The holes that a plate lies over, but for those whose screws hold it or a plate above it. */
export function coveredIn({ plates, holes }: Board): number[] {
  const covered: number[] = [];
  for (const [layer, plate] of plates.entries()) {
    if (plate.screws.length === 0) continue;
    const isOnTop = (cell: number): boolean =>
      plates.some(({ screws }, upper) => upper >= layer && screws.includes(cell));
    covered.push(...cellsUnder(plate).filter((cell) => holes.includes(cell) && !isOnTop(cell)));
  }
  return covered;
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
