/**
 * An upright field would be a strip down the middle of a wide stage, so there its places are spread
 * sideways. Straight lines stay straight and all timing stays as it is: the rules know nothing of it.
 */
import { clamp, type Vec } from '@playloft/engine/rules';
import {
  type Camera,
  type Pen,
  placed,
  type Placement,
  type Size,
  xy,
} from '@playloft/engine/stage';

/** The share of the stage's width that a field should take. */
export const FIELD_SHARE = 0.64;
/** Any more, and a ball would seem to change speed as it turned. */
const MOST_SPREAD = 1.5;

/** `camera` is upright, and has the field in the middle of the stage. `breadth` is in its world's units. */
export function broadened(camera: Camera, { width }: Size, breadth: number): Camera {
  const spread = clamp((FIELD_SHARE * width) / (breadth * camera.zoom), 1, MOST_SPREAD);
  const shift = (width / 2) * (1 - spread);
  return {
    ...camera,
    toStage(point: Vec) {
      const { x, y } = camera.toStage(point);
      return xy(shift + x * spread, y);
    },
    toWorld: ({ x, y }) => camera.toWorld(xy((x - shift) / spread, y)),
    look: (pen, paint) =>
      placed(pen, { x: shift, scale: xy(spread, 1) }, () => camera.look(pen, paint)),
  };
}

/** How much wider than tall an upright pen draws. */
export function spreadOf(pen: Pen): number {
  const { a: across, d: down } = pen.getTransform();
  return Math.abs(across / down);
}

/** Like `placed`, for a figure that must keep its shape in a broadened field. */
export function inShape(pen: Pen, { x, y, ...pose }: Placement, paint: () => void): void {
  placed(pen, { x, y, scale: xy(1 / spreadOf(pen), 1) }, () => placed(pen, pose, paint));
}
