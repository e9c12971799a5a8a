import { at } from '@playloft/engine/rules';
import type { State, Tackle } from './state';
import { depthOf } from './waters';

export const MOST_UPGRADES = 3;

const LINE_SHARES = [0.52, 0.7, 0.88, 1];

export function lineOf({ level, tackle }: State): number {
  return depthOf(level) * at(LINE_SHARES, tackle.line);
}

export function creelOf({ tackle, angler }: State): number {
  return 4 + 2 * tackle.creel + Number(angler === 'barnacle');
}

export function floatsOf({ tackle, angler }: State): number {
  return 1 + tackle.floats + Number(angler === 'pearl');
}

/** None once it is the best that there is. */
export function priceOf({ tackle, angler }: State, ware: Tackle): number | undefined {
  const price = { line: 40, creel: 35, floats: 30 }[ware] * (1 + tackle[ware]);
  return tackle[ware] < MOST_UPGRADES
    ? Math.round(price * (angler === 'skipper' ? 0.8 : 1))
    : undefined;
}
