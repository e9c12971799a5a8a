/** The window on the sheet, which zooms and pans, and where the pots and tools lie round it. */
import { range, type Vec, vec } from '@playloft/engine/rules';
import {
  createViewport,
  type Drag,
  gridIn,
  type Rect,
  rect,
  type Stage,
  type StageSize,
  type Viewport,
} from '@playloft/engine/stage';
import { SHEET } from '../../kits/drawing/shapes';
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

export interface Easel extends Omit<Viewport, 'press' | 'zoom'> {
  /** Zooms in on a patch, until it is large enough for a finger. */
  closeIn(label: Label): void;
  /** One finger taps, and brushes or else pans. Two pinch. */
  press(start: Vec, hand: Hand): Drag;
}

const MOST_ZOOM = 5;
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
  window: () => Rect,
): Easel {
  const world = rect(0, 0, SHEET, SHEET);
  const viewport = createViewport(stage, { window, world, mostZoom: MOST_ZOOM });

  function grab(start: Vec, hand: Hand): Drag | undefined {
    const hasPainted = hand.brush(start);
    if (!hasPainted && viewport.zoom > 1) return undefined;
    let last = start;
    return {
      move(point) {
        sweep(last, point, hand);
        last = point;
      },
      release() {
        if (last === start && !hasPainted) hand.tap(start);
      },
    };
  }

  return {
    ...viewport,
    closeIn(label) {
      viewport.zoomBy(Math.max(1, FINGER_RADIUS / label.room / viewport.camera().zoom));
      viewport.bring(label);
    },
    press: (start, hand) => viewport.press(start, { ...hand, grab: () => grab(start, hand) }),
  };
}
