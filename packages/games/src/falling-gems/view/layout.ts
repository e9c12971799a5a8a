import { at, type Vec } from '@playloft/engine/rules';
import { type Rect, rect, type Stage, type StageSize, xy } from '@playloft/engine/stage';
import { COLUMNS, ROWS } from '../heap';
import type { Move } from '../rules';
import type { State } from '../state';

export type DuelStage = Stage<State, Move>;

export const SHOWN_ROWS = ROWS - 1;
const LEDGE = 32;

export interface Layout {
  wells: [Rect, Rect];
  dragons: [Perch, Perch];
  next: Vec;
}

interface Perch extends Vec {
  scale: number;
}

export function layoutFor({ width, height, portrait }: StageSize): Layout {
  const cell = Math.min(
    (height - LEDGE - 12) / SHOWN_ROWS,
    portrait ? (width - 126) / COLUMNS : width / 22,
  );
  const top = LEDGE + (height - LEDGE - 12 - cell * SHOWN_ROWS) / 2;
  const wellAt = (x: number, y: number, side: number): Rect =>
    rect(x, y, side * COLUMNS, side * SHOWN_ROWS);
  const floor = top + cell * SHOWN_ROWS;
  if (portrait) {
    const x = (width + cell * COLUMNS + 14) / 2;
    return {
      wells: [wellAt(9, top, cell), wellAt(x - 48, top + 196, 16)],
      dragons: [
        { x, y: floor - 32, scale: 0.72 },
        { x, y: top + 130, scale: 0.72 },
      ],
      next: xy(x, top + 22),
    };
  }
  const [left, right] = [width / 2 - 44 - cell * COLUMNS, width / 2 + 44];
  return {
    wells: [wellAt(left, top, cell), wellAt(right, top, cell)],
    dragons: [
      { x: left / 2 - 2, y: floor - 66, scale: 1.05 },
      { x: width - left / 2 + 2, y: floor - 66, scale: 1.05 },
    ],
    next: xy(width / 2, top + 60),
  };
}

/** The middle of a cell on the stage. */
export function spotIn({ wells }: Layout, side: number, cell: number): Vec {
  const well = at(wells, side);
  const size = well.width / COLUMNS;
  return xy(
    well.x + ((cell % COLUMNS) + 0.5) * size,
    well.y + well.height - (Math.floor(cell / COLUMNS) + 0.5) * size,
  );
}
