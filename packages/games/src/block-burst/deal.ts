/** Deals three shapes that the player can really place, as far as the stage promises. */
import { maxBy, range, type Rng } from '@playloft/engine/rules';
import {
  anchorsFor,
  type Block,
  type Board,
  CELLS,
  columnOf,
  EVERY_CELL,
  fullLines,
  type Piece,
  place,
  rowOf,
  shapeOf,
  SIDE,
} from './board';
import { linesMadeBy, outlineOf } from './outline';
import { type Shape, SHAPES } from './shapes';
import type { StagePlan } from './stages';

export const TRAY_SIZE = 3;
export const COLORS = 6;

const ANCHORS_TRIED = 8;

/** Ice stops forming when fewer cells than this are free. */
const ROOM_FOR_ICE = 20;

function randomPiece(rng: Rng, stage: StagePlan, shape: Shape, color: number): Piece {
  const blocks = shape.cells.map((): Block => ({ color, kind: 'plain' }));
  if (rng.chance(stage.bombs)) rng.pick(blocks).kind = 'bomb';
  else if (rng.chance(stage.gems)) rng.pick(blocks).kind = 'gem';
  return { shape: SHAPES.indexOf(shape), blocks };
}

/** Plays the piece at whichever of the anchors bursts most. */
function playBest(trial: Board, piece: Piece, anchors: number[]): void {
  const [outline, shape] = [outlineOf(trial), shapeOf(piece)];
  const best = maxBy(anchors, (anchor) => linesMadeBy(outline, shape, anchor));
  if (best !== undefined) place(trial, piece, best);
}

export function dealTray(board: Board, stage: StagePlan, rng: Rng): Piece[] {
  const trial = [...board];
  const colors = rng.shuffled(range(COLORS)).slice(0, TRAY_SIZE);
  const allowed = SHAPES.filter(({ tier }) => stage.tiers.includes(tier));
  const pieces = colors.map((color, dealt) => {
    // Each shape that does not fit is struck off, and the last one left is dealt regardless.
    let shapes = allowed;
    for (;;) {
      const shape = rng.weighted(shapes, ({ weight }) => weight);
      const piece = randomPiece(rng, stage, shape, color);
      if (dealt >= stage.sureToFit || shapes.length === 1) return piece;
      const anchors = rng.shuffled(anchorsFor(trial, piece)).slice(0, ANCHORS_TRIED);
      // The next piece must fit after this one.
      if (dealt + 1 < stage.sureToFit) playBest(trial, piece, anchors);
      if (anchors.length > 0) return piece;
      shapes = shapes.filter((other) => other !== shape);
    }
  });
  return rng.shuffled(pieces);
}

/** Freezes free cells, but never the last of a line. Returns where. */
export function formIce(board: Board, count: number, rng: Rng): number[] {
  if (count === 0) return [];
  const free = EVERY_CELL.filter((cell) => !board[cell]);
  if (free.length < ROOM_FOR_ICE) return [];
  const frozen: number[] = [];
  for (const cell of rng.shuffled(free)) {
    if (frozen.length === count) break;
    board[cell] = { color: 0, kind: 'ice' };
    if (fullLines(board).length === 0) frozen.push(cell);
    else board[cell] = null;
  }
  return frozen;
}

/** Nearly full rows at the foot of a new board, so that the first move can burst one. */
export function openingBoard(piece: Piece, rng: Rng): Board {
  const { width, height, cells } = shapeOf(piece);
  const left = rng.int(1, SIDE - width - 1);
  const firstColor = rng.int(0, COLORS - 1);
  return range(CELLS).map((cell) => {
    const x = columnOf(cell) - left;
    const y = rowOf(cell) - (SIDE - height);
    if (y < 0 || cells.some((part) => part.x === x && part.y === y)) return null;
    return { color: (firstColor + y + (x < 0 ? 0 : 3)) % COLORS, kind: 'plain' };
  });
}
