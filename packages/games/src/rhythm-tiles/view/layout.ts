import type { Stage, StageSize } from '@playloft/engine/stage';
import { FIELD_SHARE } from '../../kits/arcade/view/breadth';
import type { Move } from '../rules';
import { LANES, type State } from '../state';

export type RoofStage = Stage<State, Move>;

export const LANE_COLORS = ['#ff8a4d', '#ff6fb0', '#4fd8ff', '#a8f04f'];

export interface Layout {
  left: number;
  laneWidth: number;
  /** The heights of the rings, and of the ridge on which the cats sit. */
  line: number;
  ridge: number;
  laneX(this: void, lane: number): number;
}

export function layoutFor({ width, height, portrait }: StageSize): Layout {
  const laneWidth = Math.min(Math.max(108, (FIELD_SHARE * width) / LANES), width / LANES);
  const left = (width - LANES * laneWidth) / 2;
  const ridge = height - (portrait ? 32 : 20);
  return {
    left,
    laneWidth,
    ridge,
    line: ridge - 116,
    laneX: (lane) => left + (lane + 0.5) * laneWidth,
  };
}
