import {
  at,
  cellsAround,
  type GridSize,
  maxBy,
  range,
  SIDES,
  type Vec,
} from '@playloft/engine/rules';
import type { Solved } from '../kits/puzzles/feats';
import type { Effort } from '../kits/puzzles/par';

export type Options = { picture: 'ours' | 'photo'; look: string };

/** The picture is a square of this side, on a mat that reaches `MARGIN` beyond it. */
export const SIDE = 1200;
export const MARGIN = 130;

export interface Piece {
  /** Its cell in the picture. */
  home: number;
  /** How far from home it lies, or null in the tray. Pieces of one group share this. */
  offset: Vec | null;
  group: number;
}

export interface State extends Options, GridSize, Effort {
  page: number;
  /** In the tray's order, so that a move's number tells nothing of where its piece belongs. */
  pieces: Piece[];
  /** Shapes the knobs. */
  cut: number;
}

export type Cue =
  | { kind: 'dropped'; piece: number; joined: number; isHome: boolean }
  | { kind: 'framed' }
  | Solved;

export function isHome({ offset }: Piece): boolean {
  return offset?.x === 0 && offset.y === 0;
}

export function isEdge(grid: GridSize, { home }: Piece): boolean {
  return cellsAround(grid, home, SIDES).length < SIDES.length;
}

export function middleOf({ columns, rows }: GridSize, home: number): Vec {
  return {
    x: ((home % columns) + 0.5) * (SIDE / columns),
    y: (Math.floor(home / columns) + 0.5) * (SIDE / rows),
  };
}

/** Corners come first, then edges, and then what has the most neighbours in place. */
export function easiestIn(state: State): number | undefined {
  const settled = new Set(state.pieces.filter(isHome).map(({ home }) => home));
  const loose = range(state.pieces.length).filter((piece) => !isHome(at(state.pieces, piece)));
  return maxBy(loose, (piece) => {
    const neighbours = cellsAround(state, at(state.pieces, piece).home, SIDES);
    return neighbours.filter((cell) => settled.has(cell)).length - 5 * neighbours.length;
  });
}
