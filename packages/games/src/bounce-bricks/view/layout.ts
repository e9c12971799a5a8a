import type { Vec } from '@playloft/engine/rules';
import { type Camera, rect, type Stage, type StageSize, wholeOf, xy } from '@playloft/engine/stage';
import { broadened } from '../../kits/arcade/view/breadth';
import { cameraFitting } from '../../kits/arcade/view/framing';
import type { Move } from '../rules';
import { CELL, GRID, type State, STREET, WIDTH } from '../state';

export type HouseStage = Stage<State, Move>;

const PAVEMENT = 74;

export function cameraFor(size: StageSize): Camera {
  const street = rect(-4, -8, WIDTH + 8, STREET + PAVEMENT + 8);
  return broadened(cameraFitting(street, wholeOf(size)), size, WIDTH);
}

export function spotOf(cell: number): Vec {
  return xy(((cell % GRID.columns) + 0.5) * CELL, (Math.floor(cell / GRID.columns) + 0.5) * CELL);
}
