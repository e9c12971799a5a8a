/** What lies across the road, and what it does to a crowd. */
import { at, range, sin, sum } from '@playloft/engine/rules';
import { HALF_ROAD, leftOf } from './crowd';
import type { TrapKind } from './levels';

export interface Sum {
  sign: 'plus' | 'minus' | 'times' | 'over';
  by: number;
}

export interface Gates {
  kind: 'gates';
  sums: Sum[];
  motion: 'still' | 'sliding' | 'swapping';
}

export interface Trap {
  kind: TrapKind;
  side: number;
  /** In radians, or for a geyser in ticks. */
  phase: number;
}

export type Row = Gates | Trap | { kind: 'goblins'; count: number };
export type Span = readonly [from: number, to: number];

export const ROW_METRES = 24;
/** In metres a tick. */
export const PACE = 0.165;
export const CLASH_TICKS = 3;
export const SWAP_TICKS = 110;
export const GEYSER_TICKS = 90;
export const HALF_PLANKS = 1.85;

export const metresOf = (row: number): number => (row + 1) * ROW_METRES;

/** How many of a band of goblins fall in one clash. */
export const blowsAt = (goblins: number): number => Math.ceil(goblins / 9);

/** A gate that no one goes through gives nothing. */
export function worked({ sign, by }: Sum, count: number): number {
  if (count === 0) return 0;
  if (sign === 'plus') return count + by;
  if (sign === 'minus') return Math.max(0, count - by);
  return sign === 'times' ? count * by : Math.ceil(count / by);
}

/** The gates from left to right, as they are at a tick. */
export function gatesAt({ sums, motion }: Gates, ticks: number): { sum: Sum; span: Span }[] {
  const turns = motion === 'swapping' ? Math.floor(ticks / SWAP_TICKS) : 0;
  const slide = motion === 'sliding' ? 1.7 * sin(ticks / 42) : 0;
  const posts = range(sums.length + 1).map(
    (post) => HALF_ROAD * ((2 * post) / sums.length - 1) + (post % sums.length > 0 ? slide : 0),
  );
  return sums.map((_, gate) => ({
    sum: at(sums, (gate + turns) % sums.length),
    span: [at(posts, gate), at(posts, gate + 1)],
  }));
}

/** Who would go through each gate, and who would come out. */
export function passage(
  gates: Gates,
  ticks: number,
  count: number,
  z: number,
): { sum: Sum; span: Span; entered: number; left: number }[] {
  return gatesAt(gates, ticks).map(({ sum: gate, span }) => {
    const entered = leftOf(span[1], count, z) - leftOf(span[0], count, z);
    return { sum: gate, span, entered, left: worked(gate, entered) };
  });
}

export function countAfter(gates: Gates, ticks: number, count: number, z: number): number {
  return sum(passage(gates, ticks, count, z).map(({ left }) => left));
}

function besidePlanks(middle: number): Span[] {
  return [
    [-HALF_ROAD, middle - HALF_PLANKS],
    [middle + HALF_PLANKS, HALF_ROAD],
  ];
}

/** The parts of the road's width that a trap sweeps at a tick. */
export function perilsAt({ kind, side, phase }: Trap, ticks: number): Span[] {
  const around = (z: number, reach: number): Span => [z - reach, z + reach];
  switch (kind) {
    case 'stakes':
      return [around(side * 2.3, 2.2)];
    case 'saw':
      return [around(3.2 * sin(phase + ticks / 50), 0.95)];
    case 'log':
      return [around(3.6 * sin(phase + ticks / 64), 1.5)];
    case 'bridge':
      return besidePlanks(side * 1.6);
    case 'raft':
      return besidePlanks(2 * sin(phase + ticks / 75));
    case 'geyser':
      return [around((Math.floor((ticks + phase) / GEYSER_TICKS) % 2 ? -side : side) * 2.4, 2.1)];
  }
}

/** About how many a trap takes from a crowd whose middle crosses it at a tick. */
export function takenBy(trap: Trap, ticks: number, count: number, z: number): number {
  const perils = [-12, 0, 12].flatMap((late) => perilsAt(trap, ticks + late));
  return (
    sum(perils.map(([from, to]) => leftOf(to + 0.15, count, z) - leftOf(from - 0.15, count, z))) / 3
  );
}
