import { type Camera, createCamera, type Stage, type StageSize, xy } from '@playloft/engine/stage';
import { broadened } from '../../kits/arcade/view/breadth';
import type { Move } from '../rules';
import { DEPTH, HALF_WIDTH, type State } from '../state';

export type DigStage = Stage<State, Move>;

/** The winch stands this far above the ground, and the digger above that. */
export const GROUND_Y = 16;
const HEADROOM = 62;

export function cameraFor(size: StageSize): Camera {
  const { width, height } = size;
  const zoom = Math.min(width / (2 * HALF_WIDTH + 16), height / (DEPTH + HEADROOM + 6));
  const camera = createCamera({
    focus: xy(0, DEPTH),
    at: xy(width / 2, height - 6 - Math.max(0, height - 480 * zoom) * 0.35),
    zoom,
  });
  return broadened(camera, size, 2 * HALF_WIDTH);
}
