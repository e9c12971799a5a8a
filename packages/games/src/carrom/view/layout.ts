import { lerp, type Vec } from '@playloft/engine/rules';
import {
  type Camera,
  centreOf,
  createCamera,
  type Rect,
  rect,
  type StageSize,
} from '@playloft/engine/stage';
import { BASE_REACH_MM, HALF_SIDE } from '../board';

export const FRAME_WIDTH = 5.5;
/** How far back to pull for full power. */
export const FULL_PULL = 110;

export interface Layout {
  camera: Camera;
  /** The near seat's first. */
  plates: [Rect, Rect];
  slider: Rect;
  /** -1 when the board is turned round, for Black. */
  facing: number;
}

export function layoutFor({ width, height, portrait }: StageSize, near = 0): Layout {
  const side = portrait ? Math.min(width - 6, height - 150) : Math.min(height - 58, width - 360);
  const top = portrait ? 58 + (height - side - 150) * 0.35 : (height - side - 46) / 2;
  const middle = { x: width / 2, y: top + side / 2 };
  const zoom = side / (2 * (HALF_SIDE + FRAME_WIDTH));
  const track = (2 * BASE_REACH_MM * zoom) / 10;
  const plate = portrait ? Math.min(width / 2 - 9, 200) : 168;
  return {
    camera: createCamera({ focus: { x: 0, y: 0 }, at: middle, zoom, angle: near * Math.PI }),
    facing: near === 0 ? 1 : -1,
    plates: portrait
      ? [rect(width / 2 - 3 - plate, top - 51, plate, 42), rect(width / 2 + 3, top - 51, plate, 42)]
      : [
          rect(middle.x - side / 2 - plate - 10, top + side - 48, plate, 46),
          rect(middle.x + side / 2 + 10, top + 2, plate, 46),
        ],
    slider: rect(middle.x - track / 2, top + side + (portrait ? 26 : 11), track, 28),
  };
}

export function knobAt({ slider, facing }: Layout, place: number): Vec {
  return {
    x: lerp(slider.x, slider.x + slider.width, ((facing * place) / BASE_REACH_MM + 1) / 2),
    y: centreOf(slider).y,
  };
}
