import type { Stage } from '@playloft/engine/stage';
import type { Mine, Station } from '../mine';
import type { Move } from '../rules';
import { paceOf } from '../trips';
import type { Layout } from './layout';

export type MineStage = Stage<Mine, Move>;

/** What one frame is drawn from. */
export interface Sight {
  stage: MineStage;
  layout: Layout;
  /** The mine's y at the top of the window. */
  top: number;
  /** How far the frame lies between two ticks. */
  blend: number;
}

/** How far into its trip a station is, smoothly. */
export function stepOf({ stage, blend }: Sight, station: Station): number {
  return Math.max(0, station.step - (1 - blend) * paceOf(stage.state, station));
}
