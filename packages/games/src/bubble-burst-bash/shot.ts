/** Where a shot goes, and what it does when it gets there. */
import { at, clamp, DEGREE, minBy, vec, type Vec } from '@playloft/engine/rules';
import {
  type Board,
  type Bubble,
  CELLS,
  cellsWithin,
  COLUMNS,
  flood,
  looseCells,
  neighboursOf,
  ROW_HEIGHT,
  rowOf,
  spotOf,
} from './board';

/** Measured from where the roof starts. */
export const MUZZLE: Vec = { x: COLUMNS / 2, y: 13.6 };
/** In tenths of a degree from straight up. */
export const WIDEST_AIM = 780;
const STEP = 0.1;
/** Less than a whole bubble, so that a shot squeezes through a gap that looks wide enough. */
const TOUCH = 0.8;
const SMALLEST_MATCH = 3;
const BLAST_REACH = 2.1;

export interface Course {
  /** The muzzle, each bounce, and the cell where it sticks. */
  corners: Vec[];
  cell: number;
}

export interface Outcome {
  burst: number[];
  fallen: number[];
  thawed: number[];
}

export const aimAngle = (aim: number): number => (aim / 10 - 90) * DEGREE;

function touches(board: Board, point: Vec): boolean {
  const upper = Math.floor((point.y - 0.5) / ROW_HEIGHT);
  for (let cell = upper * COLUMNS; cell < (upper + 2) * COLUMNS; cell += 1) {
    if (board[cell] && vec.distance(point, spotOf(cell)) < TOUCH) return true;
  }
  return false;
}

export function courseOf(board: Board, roofRows: number, aim: number): Course {
  const point = { x: MUZZLE.x, y: MUZZLE.y - roofRows * ROW_HEIGHT };
  const step = vec.fromAngle(aimAngle(aim), STEP);
  const corners = [{ ...point }];
  while (point.y > 0.5 && !touches(board, point)) {
    point.x += step.x;
    point.y += step.y;
    const inside = clamp(point.x, 0.5, COLUMNS - 0.5);
    if (inside === point.x) continue;
    point.x = 2 * inside - point.x;
    step.x = -step.x;
    corners.push({ ...point });
  }
  const berths = CELLS.filter(
    (cell) => !board[cell] && (rowOf(cell) === 0 || neighboursOf(cell).some((next) => board[next])),
  );
  const cell = minBy(berths, (berth) => vec.distance(point, spotOf(berth))) ?? 0;
  return { corners: [...corners, spotOf(cell)], cell };
}

/** Undefined beyond the end. */
export function pointAlong({ corners }: Course, distance: number): Vec | undefined {
  let left = distance;
  for (let leg = 1; leg < corners.length; leg += 1) {
    const [from, to] = [at(corners, leg - 1), at(corners, leg)];
    const length = vec.distance(from, to);
    if (left < length) return vec.mix(from, to, left / length);
    left -= length;
  }
  return undefined;
}

function matchesOf(board: Board, cell: number, shot: Bubble): number[] {
  const groupOf = (color: number | null): number[] =>
    flood([cell], (next) => board[next]?.kind === 'plain' && board[next].color === color);
  if (shot.kind === 'rainbow')
    return neighboursOf(cell).flatMap((next) => groupOf(board[next]?.color ?? null));
  const group = groupOf(shot.color);
  return group.length >= SMALLEST_MATCH ? group : [];
}

function blastOf(board: Board, cell: number): number[] {
  const kind = board[cell]?.kind;
  if (kind === 'bomb') return [cell, ...cellsWithin(cell, BLAST_REACH)];
  return kind === 'lightning' ? CELLS.filter((other) => rowOf(other) === rowOf(cell)) : [];
}

/** Sticks the shot to the board, and takes off whatever bursts or falls. */
export function land(board: Board, cell: number, shot: Bubble): Outcome {
  board[cell] = shot;
  const blasts = neighboursOf(cell).flatMap((next) => blastOf(board, next));
  const struck = new Set([...matchesOf(board, cell, shot), ...blasts]);
  if (blasts.length > 0) struck.add(cell);
  // A set visits what is added on the way, so one blast sets off the next.
  for (const hit of struck) for (const next of blastOf(board, hit)) struck.add(next);
  const burst = [...struck].filter((hit) => board[hit]);
  for (const hit of burst) board[hit] = null;
  const fallen = looseCells(board);
  for (const loose of fallen) board[loose] = null;

  const thawed: number[] = [];
  for (const next of burst.flatMap(neighboursOf)) {
    const bubble = board[next];
    if (bubble?.kind !== 'ice') continue;
    board[next] = { kind: 'plain', color: bubble.color };
    thawed.push(next);
  }
  return { burst, fallen, thawed };
}
