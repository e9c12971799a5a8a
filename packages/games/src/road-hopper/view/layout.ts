import type { Vec } from '@playloft/engine/rules';
import { type Camera, createCamera, type Stage, type StageSize, xy } from '@playloft/engine/stage';
import { FIELD_SHARE } from '../../kits/arcade/view/breadth';
import type { Move } from '../rules';
import { EDGE, type Place, type State } from '../state';

export type RoadStage = Stage<State, Move>;

export const COLUMN = 40;
export const ROW = 46;
const LEAST_ROWS = 6.8;

export function spotOf({ x, row }: Place): Vec {
  return xy(x * COLUMN, -row * ROW);
}

/** It shows every column, and about five rows ahead of `row` on a wide stage, which is brought closer. */
export function cameraAt({ width, height }: StageSize, row: number): Camera {
  const breadth = (2 * EDGE + 1.5) * COLUMN;
  const close = Math.min((FIELD_SHARE * width) / breadth, height / (LEAST_ROWS * ROW));
  const zoom = Math.min(width / breadth, Math.max(height / (9 * ROW), close));
  return createCamera({ focus: xy(0, -row * ROW), at: xy(width / 2, height * 0.7), zoom });
}
