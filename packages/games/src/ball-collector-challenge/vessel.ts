/** Turns a level's plan into glass walls, pins and heaps. The top left corner is the origin. */
import { at, range, type Vec } from '@playloft/engine/rules';
import type { Level } from './levels';

export const CELL = { width: 96, height: 90 };
export const CUP = { gap: 16, height: 74, taper: 9 };
const RAMP = { high: 24, low: 64 };

export interface Rod {
  from: Vec;
  to: Vec;
}

export interface Pin extends Rod {
  cell: number;
}

export interface Vessel {
  columns: number;
  rows: number;
  /** One mark for each cell, row by row. */
  marks: string;
  cup: number;
  walls: Rod[];
  cupWalls: Rod[];
  pins: Pin[];
}

/** The way that a ramp steers, or 0 if the mark is not a ramp. */
export function slantOf(mark: string): number {
  return Number('rR'.includes(mark)) - Number('lL'.includes(mark));
}

export const isPinned = (mark: string): boolean => !'.LR'.includes(mark);

export function cornerOf({ columns }: Pick<Vessel, 'columns'>, cell: number): Vec {
  return { x: (cell % columns) * CELL.width, y: Math.floor(cell / columns) * CELL.height };
}

/** A ramp runs from its high end. A floor's handle is on the side nearer the outside. */
function rodIn({ x, y }: Vec, mark: string, isRightmost: boolean): Rod {
  const slant = slantOf(mark);
  const [start, end] =
    slant < 0 || (slant === 0 && isRightmost) ? [x + CELL.width, x] : [x, x + CELL.width];
  return {
    from: { x: start, y: y + (slant ? RAMP.high : CELL.height) },
    to: { x: end, y: y + (slant ? RAMP.low : CELL.height) },
  };
}

function uprightsOf(row: string, y: number): Rod[] {
  return range(row.length + 1).map((edge) => {
    const isSpout = slantOf(row[edge - 1] ?? '.') > 0 || slantOf(row[edge] ?? '.') < 0;
    return {
      from: { x: edge * CELL.width, y: y + (isSpout ? RAMP.low : 0) },
      to: { x: edge * CELL.width, y: y + CELL.height },
    };
  });
}

export function vesselOf({ plan, cup }: Pick<Level, 'plan' | 'cup'>): Vessel {
  const rows = plan.split(' ');
  const columns = at(rows, 0).length;
  const marks = rows.join('');
  const rods = range(marks.length).map((cell) => ({
    cell,
    ...rodIn(cornerOf({ columns }, cell), at(marks, cell), cell % columns === columns - 1),
  }));
  const [left, brim] = [cup * CELL.width, rows.length * CELL.height + CUP.gap];
  const corners = [
    { x: left - CUP.taper, y: brim },
    { x: left + CUP.taper / 2, y: brim + CUP.height },
    { x: left + CELL.width - CUP.taper / 2, y: brim + CUP.height },
    { x: left + CELL.width + CUP.taper, y: brim },
  ];
  return {
    columns,
    rows: rows.length,
    marks,
    cup,
    walls: [
      ...rows.flatMap((row, index) => uprightsOf(row, index * CELL.height)),
      ...rods.filter(({ cell }) => 'LR'.includes(at(marks, cell))),
    ],
    cupWalls: range(3).map((side) => ({ from: at(corners, side), to: at(corners, side + 1) })),
    pins: rods.filter(({ cell }) => isPinned(at(marks, cell))),
  };
}

/** When a slanting pin is pulled, a pane drops over its spout, so that nothing splashes through. */
export function shuttersOf({ marks, pins }: Vessel, pulled: readonly number[]): Pin[] {
  return pins
    .filter(({ cell }) => pulled.includes(cell) && slantOf(at(marks, cell)) !== 0)
    .map(({ cell, to }) => ({ cell, from: { x: to.x, y: to.y - RAMP.low }, to }));
}
