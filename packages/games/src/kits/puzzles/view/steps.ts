import type { Vec } from '@playloft/engine/rules';
import { xy } from '@playloft/engine/stage';
import type { Way } from '../../arcade/view/flicks';

/** One step of a piece that the arrow keys carry. */
export const STEPS: Record<Way, Vec> = {
  left: xy(-1, 0),
  right: xy(1, 0),
  up: xy(0, -1),
  down: xy(0, 1),
};
