/** The garden stands upright on a phone, and lies along a wide stage with rows for columns. */
import { range, type Vec } from '@playloft/engine/rules';
import {
  type Camera,
  inset,
  ORIGIN,
  type Rect,
  rect,
  type Stage,
  type StageSize,
  xy,
} from '@playloft/engine/stage';
import { cameraFitting } from '../../kits/arcade/view/framing';
import { GRID } from '../gardens';
import type { Move } from '../rules';
import type { Heading, State } from '../state';

export type GardenStage = Stage<State, Move>;

/** The art is drawn for cells of this size. */
export const CELL = 32;
const TALLY_HEIGHT = 34;
const TALLY_WIDTH = 96;

export interface Layout {
  camera: Camera;
  lawn: Rect;
  /** The middle of a cell, in the camera's world. */
  spot(this: void, cell: number): Vec;
  /** Turns a heading of the rules into one on the stage, and back. */
  flip(this: void, heading: Heading): Heading;
  /** Where the hearts, the berries and the buds are counted. */
  tallies: Vec[];
}

const TRANSPOSED: Record<Heading, Heading> = {
  up: 'left',
  left: 'up',
  down: 'right',
  right: 'down',
};

export function layoutFor(size: StageSize): Layout {
  const { width, height, portrait } = size;
  const turned = ({ x, y }: Vec): Vec => (portrait ? xy(x, y) : xy(y, x));
  const corner = turned(xy(GRID.columns * CELL, GRID.rows * CELL));
  const lawn = rect(0, 0, corner.x, corner.y);
  const room = portrait
    ? rect(0, TALLY_HEIGHT, width, height - TALLY_HEIGHT)
    : rect(TALLY_WIDTH, 0, width - 1.5 * TALLY_WIDTH, height);
  const camera = cameraFitting(inset(lawn, -11), room);
  const edge = camera.toStage(ORIGIN);
  return {
    camera,
    lawn,
    spot: (cell) =>
      turned(
        xy(((cell % GRID.columns) + 0.5) * CELL, (Math.floor(cell / GRID.columns) + 0.5) * CELL),
      ),
    flip: (heading) => (portrait ? heading : TRANSPOSED[heading]),
    tallies: range(3).map((place) =>
      portrait ? xy(width / 2 + 112 * (place - 1), edge.y - 26) : xy(edge.x - 64, 60 + 44 * place),
    ),
  };
}
