import { at, type Vec } from '@playloft/engine/rules';
import { type Pen, placed, type Stage } from '@playloft/engine/stage';
import { BLOCK_AREA, BLOCK_UNITS, drawBlock } from './art';
import { type Block, type Piece, shapeOf } from '../board';
import type { Move, State } from '../rules';

export type BurstStage = Stage<State, Move>;

export function stampBlock(
  stage: BurstStage,
  pen: Pen,
  block: Block,
  centre: Vec,
  size: number,
  opacity = 1,
): void {
  placed(pen, { ...centre, scale: size / BLOCK_UNITS, opacity }, () => {
    stage.cached(pen, `${block.kind} ${block.color}`, BLOCK_AREA, (sprite) =>
      drawBlock(sprite, block),
    );
  });
}

/** Each block of a piece, and its centre when the piece is centred on `centre`. */
export function blocksOf(
  piece: Piece,
  centre: Vec,
  cellSize: number,
): { block: Block; spot: Vec }[] {
  const { width, height, cells } = shapeOf(piece);
  return cells.map(({ x, y }, index) => ({
    block: at(piece.blocks, index),
    spot: {
      x: centre.x + (x - (width - 1) / 2) * cellSize,
      y: centre.y + (y - (height - 1) / 2) * cellSize,
    },
  }));
}
