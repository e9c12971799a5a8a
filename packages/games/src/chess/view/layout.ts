import type { Vec } from '@playloft/engine/rules';
import { centreOf, gridIn, type Rect, rect, type StageSize } from '@playloft/engine/stage';
import { fileOf, RANK, rankOf, WHITE } from '../position';

export const FRAME = 12;

export interface Layout {
  board: Rect;
  squareSize: number;
  rivalPlate: Rect;
  ownPlate: Rect;
  moveList: Rect;
  drawButton: Rect;
  areaOf(square: number): Rect;
  centreOf(square: number): Vec;
  squareAt(point: Vec): number | undefined;
}

type Panels = Pick<Layout, 'board' | 'rivalPlate' | 'ownPlate' | 'moveList' | 'drawButton'>;

function portraitPanels({ width, height }: StageSize): Panels {
  const side = Math.min(width - 2 * FRAME - 4, height - 196);
  const [left, outer] = [(width - side) / 2 - FRAME + 4, side + 2 * FRAME - 8];
  const top = 6 + (height - side - 196) * 0.3;
  const below = top + 54 + side + 2 * FRAME;
  return {
    rivalPlate: rect(left, top, outer, 42),
    board: rect((width - side) / 2, top + 47 + FRAME, side, side),
    ownPlate: rect(left, below, outer, 42),
    moveList: rect(left, below + 48, outer - 112, Math.min(120, height - below - 54)),
    drawButton: rect(left + outer - 106, below + 48, 106, 44),
  };
}

function landscapePanels({ width, height }: StageSize): Panels {
  const panel = 232;
  const side = Math.min(height - 2 * FRAME - 20, width - panel - 70);
  const board = rect((width - side - panel - 28) / 2 + 6, (height - side) / 2 - 2, side, side);
  const [left, top, bottom] = [board.x + side + 28, board.y - FRAME, board.y + side + FRAME];
  return {
    board,
    rivalPlate: rect(left, top, panel, 48),
    moveList: rect(left, top + 56, panel, bottom - top - 160),
    drawButton: rect(left, bottom - 96, panel, 40),
    ownPlate: rect(left, bottom - 48, panel, 48),
  };
}

/** `nearSide` sits at the bottom. */
export function layoutFor(size: StageSize, nearSide: number): Layout {
  const panels = size.portrait ? portraitPanels(size) : landscapePanels(size);
  const grid = gridIn(panels.board, 8);
  const turned = (cell: number): number => (nearSide === WHITE ? cell : 63 - cell);
  const areaOf = (square: number): Rect =>
    grid.cell(turned((7 - rankOf(square)) * 8 + fileOf(square)));
  return {
    ...panels,
    squareSize: grid.cellSize,
    areaOf,
    centreOf: (square) => centreOf(areaOf(square)),
    squareAt(point) {
      const cell = grid.indexAt(point);
      return cell === undefined ? undefined : (7 - (turned(cell) >> 3)) * RANK + (turned(cell) % 8);
    },
  };
}
