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
import { SHEET } from '../art/shapes';
import type { Label } from '../labels';

export interface Layout {
  window: Rect;
  pots: Rect[];
  paintBox: Rect;
  tools: Rect;
}

export interface Hand {
  /** Paints what lies under a point, if it can. A drag that starts so goes on painting. */
  brush(point: Vec): boolean;
  tap(point: Vec): void;
}

export interface Easel {
  camera(): Camera;
  /** The same, on its way there. */
  easedCamera(): Camera;
  zoomBy(factor: number): void;
  /** Keeps what is under `point` in its place. False when it can zoom no further. */
  zoomAbout(point: Vec, factor: number): boolean;
  bring(point: Vec): void;
  /** Zooms in on a patch, until it is large enough for a finger. */
  closeIn(label: Label): void;
  /** One finger taps, and brushes or else pans. Two pinch. */
  press(start: Vec, hand: Hand): Drag;
}

const MOST_ZOOM = 5;
const TAP_REACH = 8;
const BRUSH_STEP = 4;
const FINGER_RADIUS = 16;

export function layoutFor({ width, height, portrait }: StageSize, pots: number): Layout {
  const side = portrait ? Math.min(width - 20, height - 176) : height - 28;
  const window = portrait
    ? rect((width - side) / 2, 60, side, side)
    : rect(width / 2 - 330, 14, side, side);
  const tray = portrait
    ? rect(4, side + 70, width - 8, height - side - 76)
    : rect(window.x + side + 22, 84, 660 - side - 22, height - 110);
  const columns = portrait ? Math.max(4, Math.ceil(pots / 2)) : 4;
  const grid = gridIn(tray, columns, Math.max(2, Math.ceil(pots / columns)));
  return {
    window,
    paintBox: grid.area,
    pots: range(pots).map(grid.cell),
    tools: portrait ? rect(window.x, 7, side, 44) : { ...tray, y: 20, height: 48 },
  };
}

function sweep(from: Vec, to: Vec, hand: Hand): void {
  const steps = Math.ceil(vec.distance(from, to) / BRUSH_STEP);
  for (const step of range(steps)) hand.brush(vec.mix(from, to, (step + 1) / steps));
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

  function pan(shift: Vec): void {
    bring(vec.add(focus, vec.scale(shift, 1 / cameraAt(focus, zoom).zoom / fingers.size)));
  }

  return {
    bring,
    zoomBy,
    zoomAbout(point, factor) {
      const before = { zoom, spot: cameraAt(focus, zoom).toWorld(point) };
      zoomBy(factor);
      bring(vec.add(focus, vec.subtract(before.spot, cameraAt(focus, zoom).toWorld(point))));
      return zoom !== before.zoom;
    },
    closeIn(label) {
      zoomBy(Math.max(1, FINGER_RADIUS / label.room / cameraAt(focus, zoom).zoom));
      bring(label);
    },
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
    press(start, hand) {
      const finger = { at: start, moved: false };
      fingers.add(finger);
      for (const one of fingers) one.moved ||= fingers.size > 1;
      const hasPainted = fingers.size === 1 && hand.brush(start);
      return {
        move(point) {
          finger.moved ||= vec.distance(point, start) > TAP_REACH;
          if (!finger.moved) return;
          const other = [...fingers].find((one) => one !== finger);
          if (other)
            zoomBy((1 + vec.distance(point, other.at)) / (1 + vec.distance(finger.at, other.at)));
          if (!other && (hasPainted || zoom === 1)) sweep(finger.at, point, hand);
          else pan(vec.subtract(finger.at, point));
          finger.at = point;
        },
        release() {
          fingers.delete(finger);
          if (!finger.moved && !hasPainted) hand.tap(start);
        },
        cancel: () => void fingers.delete(finger),
      };
    },
  };
}
