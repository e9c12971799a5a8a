/** Builds a cottage on the meadow, a block at a time. */
import { type Bot, once } from '@playloft/engine/rules';
import type { Point } from '../kits/perspective/space';
import { AIR, type BlockId, codeOf } from './blocks';
import { blockAt, cellsBetween, MEADOW } from './island';
import type { Move } from './rules';
import type { State } from './state';

const PACE_TICKS = 20;

/** From the front left corner of its floor. */
function cottageBlock({ x, y, z }: Point): BlockId | undefined {
  const fromMiddle = Math.abs(z - 2);
  if (y >= 3 && x >= 0)
    return fromMiddle === 6 - y ? 'tiles' : fromMiddle < 6 - y && x % 4 === 0 ? 'white' : undefined;
  if (x < 0)
    return y === 0 && fromMiddle === 2
      ? 'flowers'
      : y === 2 && fromMiddle === 2
        ? 'lantern'
        : undefined;
  if (fromMiddle > 2 || (x === 0 && fromMiddle === 0)) return undefined;
  if (x % 4 === 0 && fromMiddle === 2) return 'log';
  if (x % 4 === 0 || fromMiddle === 2)
    return y === 0 ? 'brick' : y === 1 && x !== 4 ? 'glass' : 'planks';
  return x === 1 && y === 0 && fromMiddle === 0 ? 'bed' : undefined;
}

const cottage = once(() =>
  cellsBetween({ x: -1, y: 0, z: -1 }, { x: 4, y: 6, z: 5 }).flatMap((cell) => {
    const block = cottageBlock(cell);
    return block
      ? {
          x: MEADOW.x + 3 + cell.x,
          y: MEADOW.y + cell.y,
          z: MEADOW.z - 2 + cell.z,
          block: codeOf(block),
        }
      : [];
  }),
);

export const bot: Bot<State, Move> = ({ columns, clock }) => {
  if (clock % PACE_TICKS > 0) return undefined;
  return cottage().find(({ x, y, z }) => blockAt(columns, x, y, z) === AIR);
};
