import { journeyOf } from './boards';
import type { Position } from './match';

export const HOP_MS = 190;
const MS = { die: 600, leap: 1000 };

/** When the last mover sets off, when she lands, and when her slide or climb is over. */
export function paceOf({ last, board, dice }: Position): {
  startMs: number;
  landedMs: number;
  doneMs: number;
} {
  const { from = 0, pips = 0 } = last ?? {};
  const { steps, to } = journeyOf(board, from, pips);
  const startMs = dice.length === 1 ? MS.die : 0;
  const landedMs = startMs + HOP_MS * pips;
  return { startMs, landedMs, doneMs: landedMs + (to === (steps.at(-1) ?? to) ? 0 : MS.leap) };
}
