import {
  type Camera,
  centreOf,
  createCamera,
  type Rect,
  type Size,
  wholeOf,
} from '@playloft/engine/stage';

/** Fits a wide field into a room. In a tall room it is turned, so that its left end is at the bottom. */
export function fitField(room: Rect, field: Size): Camera {
  const isTurned = room.height > room.width;
  const [along, across] = isTurned ? [room.height, room.width] : [room.width, room.height];
  return createCamera({
    focus: centreOf(wholeOf(field)),
    at: centreOf(room),
    zoom: Math.min(along / field.width, across / field.height),
    angle: isTurned ? -Math.PI / 2 : 0,
  });
}
