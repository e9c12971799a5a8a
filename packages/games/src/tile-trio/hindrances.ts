/** Hindrances are fitted to a heap's own order of taking, which they never shut. */
import { at } from '@playloft/engine/rules';
import { type State, type Tile, TRAY } from './state';

export const FIRST_LEVEL = { faceDown: 6, hot: 11, locked: 16, mouse: 21 };
/** The mouse leaves the tray once so many threes are packed. */
export const MOUSE_THREES = 5;

const HOT_TILES = 3;
const LONGEST_COOLING = 15;
const LOCKED_TILES = 4;

export function isHeld({ coolsAfter = 0, key }: Tile, taken: readonly number[]): boolean {
  return taken.length < coolsAfter || (key !== undefined && !taken.includes(key));
}

/** The threes to pack before the mouse leaves, or nought. */
export function mouseWait({ level, taken, tray }: Pick<State, 'level' | 'taken' | 'tray'>): number {
  const packed = (taken.length - tray.length) / 3;
  return level < FIRST_LEVEL.mouse ? 0 : Math.max(0, MOUSE_THREES - packed);
}

export function placesLeft(state: Pick<State, 'level' | 'taken' | 'tray'>): number {
  return TRAY - state.tray.length - Math.min(1, mouseWait(state));
}

/** Only tiles that lie open at the start are used, so that she can plan round them. */
export function hinder(
  level: number,
  { tiles, answer }: Pick<State, 'tiles' | 'answer'>,
  open: readonly number[],
): void {
  const inOrder = answer.filter((tile) => open.includes(tile));
  const locked = level < FIRST_LEVEL.locked ? [] : inOrder.splice(-LOCKED_TILES);
  const key = locked.length > 0 ? inOrder.pop() : undefined;
  if (key !== undefined) for (const tile of locked) at(tiles, tile).key = key;
  if (level >= FIRST_LEVEL.hot)
    for (const tile of inOrder.slice(-HOT_TILES))
      at(tiles, tile).coolsAfter = Math.min(LONGEST_COOLING, answer.indexOf(tile));
}
