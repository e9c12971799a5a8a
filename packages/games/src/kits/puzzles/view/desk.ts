import type { Vec } from '@playloft/engine/rules';
import {
  centreOf,
  divide,
  type Placement,
  type Rect,
  rect,
  rectAround,
  type StageSize,
  xy,
} from '@playloft/engine/stage';
import { t } from '../../messages';

export interface Desk {
  /** A square. */
  board: Rect;
  /** For a keypad, if the game asked for room for one. */
  keys: Rect;
  /** Where the game's character sits: the middle of her base, and her size. */
  host: Placement & Vec;
}

const MARGIN = 12;

/** The board is as large as it can be. The host sits above it on a phone, and beside it on a wide stage. */
export function deskFor({ width, height, portrait }: StageSize, keysHeight = 0): Desk {
  if (portrait) {
    const side = Math.min(width - 2 * MARGIN, height - keysHeight - 90);
    const spare = height - side - keysHeight;
    const board = rect((width - side) / 2, spare * 0.72, side, side);
    const keys = rect(MARGIN, board.y + side + MARGIN, width - 2 * MARGIN, keysHeight);
    return {
      board,
      keys,
      host: { x: width / 2, y: board.y - 6, scale: Math.min(1.15, board.y / 100) },
    };
  }
  const side = height - 2 * MARGIN - 8;
  const board = rectAround(xy(width / 2, height / 2), side);
  const wing = Math.min(190, board.x - 2.5 * MARGIN);
  return {
    board,
    keys: rect(board.x + side + 1.5 * MARGIN, height / 2 - 110, wing, 220),
    host: { x: board.x - MARGIN - wing / 2, y: height * 0.8, scale: Math.min(1.5, wing / 120) },
  };
}

/** The `keysHeight` of a game with one button. */
export const LONE_KEY_HEIGHT = 54;

export function loneKeyOn({ keys }: Desk): Rect {
  return rectAround(centreOf(keys), Math.min(170, keys.width), 46);
}

export function squaresOf(board: Rect, size: number): Rect[] {
  return divide(board, size, size, 0);
}

/** The edges between squares of different groups, as pairs of points. */
export function bordersOf(squares: readonly Rect[], groups: readonly number[]): Vec[][] {
  const size = Math.sqrt(squares.length);
  return squares.flatMap(({ x, y, width, height }, cell) => {
    const corner = xy(x + width, y + height);
    const differs = (other: number): boolean =>
      other < groups.length && groups[other] !== groups[cell];
    return [
      ...((cell + 1) % size > 0 && differs(cell + 1) ? [[xy(corner.x, y), corner]] : []),
      ...(differs(cell + size) ? [[xy(x, corner.y), corner]] : []),
    ];
  });
}

export function squareLabel(size: number, cell: number, holds: string): string {
  return t('Row {row}, column {column}: {holds}', {
    row: Math.floor(cell / size) + 1,
    column: (cell % size) + 1,
    holds,
  });
}
