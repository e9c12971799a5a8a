/** The table stands upright on a phone. On a wide screen it lies down, with Paco on the left. */
import type { Vec } from '@playloft/engine/rules';
import {
  type Camera,
  createCamera,
  ORIGIN,
  type Stage,
  type StageSize,
} from '@playloft/engine/stage';
import type { Move } from '../rules';
import type { State } from '../state';
import { HALF_LENGTH, HALF_WIDTH } from '../table';
import { RAIL_WIDTH } from './art';

export type HockeyStage = Stage<State, Move>;

export interface Layout {
  camera: Camera;
  /** The middle of the scoreboard. */
  board: Vec;
}

const BOARD_HEIGHT = 46;
const MARGIN = RAIL_WIDTH + 6;

export function layoutFor({ width, height, portrait }: StageSize): Layout {
  const short = 2 * (HALF_WIDTH + MARGIN);
  const long = 2 * (HALF_LENGTH + MARGIN);
  const room = height - BOARD_HEIGHT;
  const zoom = portrait
    ? Math.min(width / short, room / long)
    : Math.min(width / long, room / short);
  const at = { x: width / 2, y: BOARD_HEIGHT + room / 2 };
  return {
    camera: createCamera({ focus: ORIGIN, at, zoom, angle: portrait ? 0 : Math.PI / 2 }),
    board: { x: at.x, y: at.y - (zoom * (portrait ? long : short)) / 2 - BOARD_HEIGHT / 2 + 2 },
  };
}
