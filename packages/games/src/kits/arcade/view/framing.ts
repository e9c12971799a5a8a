import { type Camera, centreOf, createCamera, rect, type Rect, xy } from '@playloft/engine/stage';

/** Shows the whole of `world` in the middle of `room`, as large as it will go. */
export function cameraFitting(world: Rect, room: Rect): Camera {
  const zoom = Math.min(room.width / world.width, room.height / world.height);
  return createCamera({ focus: centreOf(world), at: centreOf(room), zoom });
}

/** Where an upright camera shows a part of the world. */
export function areaOnStage(camera: Camera, world: Rect): Rect {
  const { x, y } = camera.toStage(world);
  const far = camera.toStage(xy(world.x + world.width, world.y + world.height));
  return rect(x, y, far.x - x, far.y - y);
}
