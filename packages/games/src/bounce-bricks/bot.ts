/** Follows one drop at each of many angles, and likes low imps and buckets best. */
import { type Bot, maxBy, range, sum } from '@playloft/engine/rules';
import { isSpraying, type Move } from './rules';
import { GRID, isImp, type State, STREET } from './state';
import { cellAt, dropFrom, glide } from './water';

const ANGLES = range(53).map((step) => 30 * step - 780);
const BUCKET_WORTH = 3;
const MOST_STRIDES = 1500;

function worthOf({ cells, x, tank }: State, angle: number): number {
  const drop = dropFrom(x, angle);
  const wetted = new Map<number, number>();
  const buckets = new Set<number>();
  const meet = (cell: number, isFromBelow: boolean): void => {
    if (!isFromBelow || cells[cell]?.kind !== 'pan')
      wetted.set(cell, (wetted.get(cell) ?? 0) + tank);
  };
  for (let stride = 0; stride < MOST_STRIDES && drop.y < STREET; stride += 1) {
    glide(cells, drop, meet);
    if (cells[cellAt(drop)]?.kind === 'bucket') buckets.add(cellAt(drop));
  }
  const worths = [...wetted].map(([cell, water]) => {
    const imp = cells[cell];
    const row = Math.floor(cell / GRID.columns);
    return (Math.min(water, isImp(imp) ? imp.heat : 0) / tank) * (1 + (row * row * row) / 30);
  });
  return sum(worths) + BUCKET_WORTH * buckets.size;
}

export const bot: Bot<State, Move> = (state) => {
  if (isSpraying(state))
    return state.isHurried || state.sprayTicks < 90 ? undefined : { hurry: true };
  return { angle: maxBy(ANGLES, (angle) => worthOf(state, angle)) ?? 0 };
};
