/** Places are stretched to fill the stage, and fruit stays round. */
import { PI, vec, type Vec } from '@playloft/engine/rules';
import { type Stage, type StageSize, xy } from '@playloft/engine/stage';
import type { Move } from '../rules';
import { HALF_WIDTH, HEIGHT, type Piece, type State } from '../state';
import { RADII } from '../throws';

export type BeachStage = Stage<State, Move>;

export function spotOf({ width, height }: StageSize, { x, y }: Vec): Vec {
  return xy(
    width / 2 + (x * Math.min(width, 1.5 * height)) / (2 * HALF_WIDTH),
    (y * height) / HEIGHT,
  );
}

/** A half's flesh lies to one side of the point that it turns about. */
export function middleOf(size: StageSize, piece: Piece): Vec {
  const lean = vec.fromAngle(piece.turn + PI / 2, piece.cuts === 0 ? 0 : 0.4 * RADII[piece.kind]);
  return vec.add(spotOf(size, piece), lean);
}
