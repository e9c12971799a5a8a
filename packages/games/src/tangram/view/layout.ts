import {
  type Camera,
  divide,
  ORIGIN,
  type Placement,
  type Rect,
  rect,
  rectAround,
  type StageSize,
  xy,
} from '@playloft/engine/stage';
import { cameraFitting } from '../../kits/arcade/view/framing';
import { cornersOf, type Tan } from '../tans';

export interface Layout {
  board: Rect;
  camera: Camera;
  tray: Rect;
  wells: Rect[];
  keys: Rect[];
  host: Placement;
}

function placesFor({ width, height, portrait }: StageSize): Omit<Layout, 'camera' | 'wells'> {
  if (portrait) {
    const side = Math.min(width - 20, height - 200);
    const board = rect((width - side) / 2, (height - side - 186) * 0.8 + 6, side, side);
    const tray = rect(8, height - 130, width - 16, 124);
    const keys = divide(rect(8, tray.y - 50, width - 16, 44), 3, 1, 8);
    return { board, tray, keys, host: { x: width - 58, y: height - 10, scale: 0.6 } };
  }
  const board = rectAround(xy(width / 2 - 26, height / 2 + 4), height - 34);
  const tray = rect(
    board.x + board.width + 14,
    58,
    Math.min(200, width - board.x - board.width - 22),
    height - 122,
  );
  const keys = divide(rect(tray.x, height - 56, tray.width, 44), 3, 1, 4);
  return { board, tray, keys, host: { x: board.x - 78, y: height - 24, scale: 1.15 } };
}

export function layoutFor(size: StageSize, shadow: readonly Tan[]): Layout {
  const places = placesFor(size);
  const reach = Math.max(
    ...shadow.flatMap(cornersOf).flatMap(({ x, y }) => [Math.abs(x), Math.abs(y)]),
  );
  const camera = cameraFitting(rectAround(ORIGIN, 2 * Math.max(270, reach + 34)), places.board);
  const wells = size.portrait ? divide(places.tray, 4, 2, 0) : divide(places.tray, 2, 4, 0);
  return { ...places, camera, wells };
}
