/** The window on the sheet, which zooms and pans, and where the pots and tools lie round it. */
import { clamp, range, type Vec, vec } from '@playloft/engine/rules';
import {
  type Camera,
  centreOf,
  createCamera,
  type Drag,
  gridIn,
  type Rect,
  rect,
  type Stage,
  type StageSize,
  xy,
} from '@playloft/engine/stage';
import { SHEET } from '../patches';

export interface Layout {
  window: Rect;
  pots: Rect[];
  tools: Rect;
}

export interface Easel {
  camera(): Camera;
  /** The same, on its way there. */
  easedCamera(): Camera;
  zoomBy(factor: number): void;
  bring(point: Vec): void;
  /** One finger taps or pans, and two pinch. */
  press(start: Vec, tap: (point: Vec) => void): Drag;
}

const MOST_ZOOM = 4;
const TAP_REACH = 8;

export function layoutFor({ width, height, portrait }: StageSize, pots: number): Layout {
  const side = portrait ? Math.min(width - 20, height - 176) : height - 28;
  const window = portrait
    ? rect((width - side) / 2, 60, side, side)
    : rect(width / 2 - 310, 14, side, side);
  const tray = portrait
    ? rect(10, side + 70, width - 20, height - side - 76)
    : rect(window.x + side + 22, 84, 620 - side - 22, height - 110);
  const columns = portrait ? Math.max(4, Math.ceil(pots / 2)) : 3;
  const grid = gridIn(tray, columns, Math.max(2, Math.ceil(pots / columns)));
  return {
    window,
    pots: range(pots).map(grid.cell),
    tools: portrait ? rect(window.x, 7, side, 44) : { ...tray, y: 20, height: 48 },
  };
}

export function createEasel(
  stage: Pick<Stage<unknown, unknown>, 'tweens'>,
  windowOf: () => Rect,
): Easel {
  const fingers = new Set<{ at: Vec; moved: boolean }>();
  let zoom = 1;
  let focus = xy(SHEET / 2, SHEET / 2);

  function cameraAt(centre: Vec, times: number): Camera {
    return createCamera({
      focus: centre,
      at: centreOf(windowOf()),
      zoom: (times * windowOf().width) / SHEET,
    });
  }

  function bring({ x, y }: Vec): void {
    const margin = SHEET / zoom / 2;
    focus = xy(clamp(x, margin, SHEET - margin), clamp(y, margin, SHEET - margin));
  }

  function zoomBy(factor: number): void {
    zoom = clamp(zoom * factor, 1, MOST_ZOOM);
    bring(focus);
  }

  return {
    bring,
    zoomBy,
    camera: () => cameraAt(focus, zoom),
    easedCamera() {
      const halfLifeMs = fingers.size > 0 ? 1 : 55;
      const chased = (name: string, target: number): number =>
        stage.tweens.chase(name, target, halfLifeMs);
      return cameraAt(
        xy(chased('focus x', focus.x), chased('focus y', focus.y)),
        chased('zoom', zoom),
      );
    },
    press(start, tap) {
      const finger = { at: start, moved: false };
      fingers.add(finger);
      for (const one of fingers) one.moved ||= fingers.size > 1;
      return {
        move(point) {
          finger.moved ||= vec.distance(point, start) > TAP_REACH;
          if (!finger.moved) return;
          const other = [...fingers].find((one) => one !== finger);
          if (other)
            zoomBy((1 + vec.distance(point, other.at)) / (1 + vec.distance(finger.at, other.at)));
          bring(
            vec.add(
              focus,
              vec.scale(
                vec.subtract(finger.at, point),
                1 / cameraAt(focus, zoom).zoom / fingers.size,
              ),
            ),
          );
          finger.at = point;
        },
        release() {
          fingers.delete(finger);
          if (!finger.moved) tap(start);
        },
        cancel: () => void fingers.delete(finger),
      };
    },
  };
}
