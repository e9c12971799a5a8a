import { at } from '@playloft/engine/rules';
import type { Position } from './match';
import { sow } from './sowing';

const MS = { lift: 220, seed: 210, longestSowing: 2200, capture: 650 };

/** When each seed of the last move falls, and when all is done. The computer waits for that. */
export function paceOf({ last, variant }: Position): {
  liftMs: number;
  seedMs: number;
  sownMs: number;
  doneMs: number;
} {
  const seeds = last ? at(last.hollows, last.pit) : 1;
  const seedMs = Math.min(MS.seed, MS.longestSowing / seeds);
  const sownMs = MS.lift + seedMs * (seeds + 1);
  const captures = last !== null && sow(last.hollows, last.pit, variant).captured > 0;
  return { liftMs: MS.lift, seedMs, sownMs, doneMs: sownMs + (captures ? MS.capture : 0) };
}
