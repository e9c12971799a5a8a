/** Where a stack's cards lie, with a tray for the piles below it on a phone and beside it on a wide stage. */
import type { Vec } from '@playloft/engine/rules';
import {
  centreOf,
  chip,
  type Pen,
  rect,
  type Rect,
  type StageSize,
  xy,
} from '@playloft/engine/stage';
import { CARD_RATIO } from '../../cards/view/faces';
import type { Place } from '../stack';

export interface Spread {
  /** Of a card in the stack. */
  width: number;
  spots: Vec[];
  field: Rect;
  tray: Rect;
}

const WIDEST = 72;
const TRAY = { height: 132, width: 196 };
/** From one row to the next, in cards. */
const ROW_STEP = { least: 0.5, most: 0.72 };

export function spreadOf({ width, height, portrait }: StageSize, places: readonly Place[]): Spread {
  const tray = portrait
    ? rect(0, height - TRAY.height, width, TRAY.height)
    : rect(width - TRAY.width, 0, TRAY.width, height);
  const field = portrait
    ? rect(4, 26, width - 8, tray.y - 34)
    : rect(14, 16, tray.x - 22, height - 28);
  const columns = 2 * Math.max(...places.map(({ x }) => Math.abs(x))) + 1;
  const rows = Math.max(...places.map(({ row }) => row));
  const step = Math.min(
    WIDEST,
    field.width / columns,
    field.height / CARD_RATIO / (1 + rows * ROW_STEP.least),
  );
  const cardHeight = step * CARD_RATIO;
  const rise = Math.min(ROW_STEP.most * cardHeight, (field.height - cardHeight) / rows);
  const spare = field.height - cardHeight - rows * rise;
  const top = field.y + 0.7 * spare + cardHeight / 2;
  const spots = places.map(({ x, row }) => xy(centreOf(field).x + x * step, top + row * rise));
  return { width: step * 0.96, spots, field, tray };
}

/** A hint's reason, above the cards. */
export function drawReason(pen: Pen, { field }: Spread, reason: string | undefined): void {
  if (reason)
    chip(pen, reason, xy(centreOf(field).x, 26), {
      size: 14,
      background: '#2a1b3d',
      maxWidth: field.width,
    });
}
