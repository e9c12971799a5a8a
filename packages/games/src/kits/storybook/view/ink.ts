/** Paints the storybook's art in ink and colour, lit from the top left. */
import {
  darken,
  type Fill,
  lighten,
  line,
  linear,
  type Pen,
  placed,
  type Placement,
  polygon,
  type Rect,
  rect,
  xy,
} from '@playloft/engine/stage';
import { PAINTS } from '../../drawing/paints';
import { flatten, type Shape, SHEET } from '../../drawing/shapes';
import { boundsOf, inMotion } from '../../drawing/view/motion';
import { type Figure, FIGURES } from '../figures';
import { type Setting, SETTINGS } from '../settings';

const boundsKept = new WeakMap<Shape, Rect>();
const figuresKept = new Map<Figure, Shape[]>();

const settingsKept = new Map<Setting, Shape[]>();

export function shaded(pen: Pen, part: Shape, color: string): Fill {
  const { x, y, width, height } = boundsKept.get(part) ?? boundsOf(part.points);
  boundsKept.set(part, rect(x, y, width, height));
  const stops = [lighten(color, 0.24), color, darken(color, 0.1)];
  return linear(pen, xy(x + 0.3 * width, y), xy(x + 0.6 * width, y + height), stops);
}

export function drawPart(pen: Pen, part: Shape, edge = 0.6): void {
  const { points, print, paint } = part;
  const color = PAINTS[paint];
  if (points.length < 2) return;
  if (print) line(pen, points, color, print);
  else if (print === 0) polygon(pen, points, color);
  else
    polygon(pen, points, {
      fill: shaded(pen, part, color),
      stroke: darken(color, 0.52),
      width: edge,
    });
}

/** It stands still unless it is given the time. */
export function drawArt(pen: Pen, parts: readonly Shape[], timeMs?: number, edge?: number): void {
  for (const part of parts) inMotion(pen, part, timeMs, () => drawPart(pen, part, edge));
}

export function partsOf(figure: Figure): Shape[] {
  const parts = figuresKept.get(figure) ?? flatten(FIGURES[figure].draw());
  figuresKept.set(figure, parts);
  return parts;
}

export function drawFigure(pen: Pen, figure: Figure, placement: Placement, timeMs?: number): void {
  placed(pen, placement, () => drawArt(pen, partsOf(figure), timeMs, 0.85));
}

/** It fills `area`, which is a square. `edge` is the width of its lines, on a sheet of 100. */
export function drawSetting(pen: Pen, setting: Setting, area: Rect, edge: number): void {
  const parts = settingsKept.get(setting) ?? flatten(SETTINGS[setting]());
  settingsKept.set(setting, parts);
  placed(pen, { x: area.x, y: area.y, scale: area.width / SHEET }, () =>
    drawArt(pen, parts, undefined, edge),
  );
}
