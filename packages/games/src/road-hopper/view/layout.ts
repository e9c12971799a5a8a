import type { Vec } from '@playloft/engine/rules';
import { type Camera, createCamera, type Stage, type StageSize, xy } from '@playloft/engine/stage';
import type { Move } from '../rules';
import { EDGE, type Place, type State } from '../state';

export type RoadStage = Stage<State, Move>;

export const COLUMN = 40;
export const ROW = 46;

export function spotOf({ x, row }: Place): Vec {
  return xy(x * COLUMN, -row * ROW);
}

/** It shows every column, and at least six rows ahead of `row`. */
export function cameraAt({ width, height }: StageSize, row: number): Camera {
  const zoom = Math.min(width / ((2 * EDGE + 1.5) * COLUMN), height / (9 * ROW));
  return createCamera({ focus: xy(0, -row * ROW), at: xy(width / 2, height * 0.7), zoom });
}
