/** Reads a level's map as places, winds and slabs of rock. */
import {
  at,
  type GridSize,
  type Rng,
  SIDES,
  sin,
  TAU,
  type Vec,
  vec,
} from '@playloft/engine/rules';
import { pointsIn } from '../kits/arcade/curves';
import { levelAt } from './levels';
import type { State } from './state';

export const CELL = 96;
export const PAD = { width: 104, height: 16 };
const WINDS: Record<string, Vec> = {
  '<': { x: -50, y: 0 },
  '>': { x: 50, y: 0 },
  '^': { x: 0, y: -95 },
};
const SQUALL = { ticks: 80, push: 70 };
const ROUGHNESS = 9;
/** How far a corner of rock that juts out is worn back, and a hollow filled in. */
const WEAR = 15;

export function gridOf(level: number): GridSize {
  const { rows } = levelAt(level);
  return { columns: at(rows, 0).length, rows: rows.length };
}

export function markAt(level: number, column: number, row: number): string {
  const { rows } = levelAt(level);
  return rows[Math.max(0, row)]?.[column] ?? '#';
}

export function middleOf(column: number, row: number): Vec {
  return { x: (column + 0.5) * CELL, y: (row + 0.5) * CELL };
}

/** The middle of each cell that has one of these marks. */
export function placesOf(level: number, marks: string): (Vec & { mark: string })[] {
  return levelAt(level).rows.flatMap((line, row) =>
    line
      .split('')
      .flatMap((mark, column) => (marks.includes(mark) ? { ...middleOf(column, row), mark } : [])),
  );
}

/** The middle of the top of each such pad. */
export function padsOf(level: number, marks = 'SDF'): (Vec & { mark: string })[] {
  return placesOf(level, marks).map((place) => ({ ...place, y: place.y + CELL / 2 - PAD.height }));
}

export function windAt({ level, squall }: State, { x, y }: Vec): Vec | undefined {
  const mark = markAt(level, Math.floor(x / CELL), Math.floor(y / CELL));
  return mark === '~' ? squall : WINDS[mark];
}

/** Squalls turn every second or two, by chance. */
export function veer(state: State, rng: Rng): void {
  if (state.ticks % SQUALL.ticks !== 1 || placesOf(state.level, '~').length === 0) return;
  state.squall = vec.fromAngle(rng.range(0, TAU), SQUALL.push);
}

/** Neighbours share their corners, so the rock has no cracks. */
function cornerAt(level: number, column: number, row: number): Vec {
  const corner = {
    x: column * CELL + ROUGHNESS * sin(column * 7 + row * 13),
    y: row * CELL + ROUGHNESS * sin(column * 11 + row * 5),
  };
  const quarters = [-1, 1].flatMap((x) => [-1, 1].map((y) => ({ x, y })));
  const rocky = quarters.filter(
    ({ x, y }) => markAt(level, column + (x - 1) / 2, row + (y - 1) / 2) === '#',
  );
  if (rocky.length % 2 === 0) return corner;
  return vec.add(corner, vec.scale(rocky.reduce(vec.add), rocky.length === 1 ? WEAR : -WEAR / 2));
}

/** Clockwise from the top left. */
export function slabAt(level: number, column: number, row: number): Vec[] {
  return pointsIn('0,0 1,0 1,1 0,1').map(({ x, y }) => cornerAt(level, column + x, row + y));
}

export function isExposed(level: number, column: number, row: number): boolean {
  return (
    markAt(level, column, row) === '#' &&
    SIDES.some(([across, down]) => markAt(level, column + across, row + down) !== '#')
  );
}
