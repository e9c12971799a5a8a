import {
  type Camera,
  createCamera,
  ORIGIN,
  type Stage,
  type StageSize,
  xy,
} from '@playloft/engine/stage';
import { broadened } from '../../kits/arcade/view/breadth';
import type { Move } from '../rules';
import { FLOOR_Y, HALF_WIDTH, type State } from '../state';

export type CaveStage = Stage<State, Move>;

/** On a phone the cave hangs from the top, which leaves the pool below it for a thumb. */
export function cameraFor(size: StageSize): Camera {
  const { width, height } = size;
  const zoom = Math.min(width / (2 * HALF_WIDTH + 12), height / (FLOOR_Y + 22));
  const top = 10 + Math.max(0, height - 150 - FLOOR_Y * zoom) / 2;
  return broadened(
    createCamera({ focus: ORIGIN, at: xy(width / 2, top), zoom }),
    size,
    2 * HALF_WIDTH,
  );
}
