/** The pieces, and the hops of the last move. */
import { at, type Vec, vec } from '@playloft/engine/rules';
import {
  type AtTable,
  easeBack,
  easeInOut,
  type Grid,
  gridIn,
  inset,
  type Pen,
  placed,
  progress,
  type Stage,
  type StageSize,
  thereAndBack,
} from '@playloft/engine/stage';
import { roomFor } from '../../kits/duel/view/seats';
import type { Journey, Moved, Played } from '../match';
import { endOf, widthOf } from '../position';
import { drawPiece, SPRITE } from './art';

export type CheckersStage = Stage<AtTable<Played>, Journey>;

export interface Hopping extends Moved {
  startMs: number;
}

export const HOP_MS = 210;

export const gridFor = (size: StageSize, width = 8): Grid => gridIn(inset(roomFor(size), 9), width);
export const gridOf = ({ size, state }: CheckersStage): Grid =>
  gridFor(size, widthOf(state.position));

/** The player's pieces are always nearest. Turning a square twice gives it back. */
export function turned({ party, position }: AtTable<Played>, square: number): number {
  return party.near === 0 ? square : position.squares.length - 1 - square;
}

export function spotOf(stage: CheckersStage, square: number): Vec {
  return gridOf(stage).centre(turned(stage.state, square));
}

export function stampPiece(
  stage: CheckersStage,
  pen: Pen,
  piece: number,
  spot: Vec,
  scale = 1,
): void {
  placed(pen, { ...spot, scale: (scale * gridOf(stage).cellSize) / 46 }, () => {
    stage.cached(pen, `piece ${piece}`, SPRITE, (sprite) => drawPiece(sprite, piece));
  });
}

/** `inHand` is the square of a piece that the view draws elsewhere. */
export function drawPieces(
  stage: CheckersStage,
  pen: Pen,
  hopping: Hopping | undefined,
  inHand?: number,
): void {
  const hops = hopping ? (stage.timeMs - hopping.startMs) / HOP_MS : 0;
  const moving = hopping && hops < hopping.ply.length - 1 ? hopping : undefined;
  stage.state.position.squares.forEach((piece, square) => {
    if (piece === 0 || square === inHand || (moving && square === endOf(moving.ply))) return;
    const entrance = stage.fresh ? { from: 0, delayMs: 7 * square, easing: easeBack } : {};
    stampPiece(
      stage,
      pen,
      piece,
      spotOf(stage, square),
      stage.tweens.value(`piece ${square}`, 1, entrance),
    );
  });
  if (!moving) return;
  const { ply, piece, victims, victimsAt } = moving;
  const hop = Math.floor(hops);
  victimsAt.forEach((square, index) => {
    stampPiece(
      stage,
      pen,
      at(victims, index),
      spotOf(stage, square),
      1 - progress(hops, index + 0.6, 0.4),
    );
  });
  const spot = vec.mix(
    spotOf(stage, at(ply, hop)),
    spotOf(stage, at(ply, hop + 1)),
    easeInOut(hops - hop),
  );
  stampPiece(
    stage,
    pen,
    piece,
    spot,
    1 + (victims.length > 0 ? 0.4 : 0.08) * thereAndBack(hops - hop),
  );
}
