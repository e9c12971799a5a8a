import { range, TAU, type Vec } from '../../rules';
import type { Rect } from '../geometry';

export type Pen = CanvasRenderingContext2D;
export type Fill = string | CanvasGradient | CanvasPattern;
export type Paint = Fill | Outline;

interface Outline {
  fill?: Fill;
  stroke: Fill;
  width: number;
  dash?: number[];
}

function isOutline(paint: Paint): paint is Outline {
  return typeof paint === 'object' && 'stroke' in paint;
}

/** Paints `path`, or else the path that the pen has just traced. */
export function finish(pen: Pen, paint: Paint, path?: Path2D): void {
  const fill = isOutline(paint) ? paint.fill : paint;
  if (fill) {
    pen.fillStyle = fill;
    if (path) pen.fill(path);
    else pen.fill();
  }
  if (!isOutline(paint)) return;
  pen.strokeStyle = paint.stroke;
  pen.lineWidth = paint.width;
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  if (paint.dash) pen.setLineDash(paint.dash);
  if (path) pen.stroke(path);
  else pen.stroke();
  if (paint.dash) pen.setLineDash([]);
}

function traceBox(pen: Pen, { x, y, width, height }: Rect, radius: number | number[]): void {
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
}

function traceLine(pen: Pen, points: readonly Vec[]): void {
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
}

export function box(pen: Pen, area: Rect, radius: number | number[], paint: Paint): void {
  traceBox(pen, area, radius);
  finish(pen, paint);
}

export function oval(pen: Pen, centre: Vec, radiusX: number, radiusY: number, paint: Paint): void {
  pen.beginPath();
  pen.ellipse(centre.x, centre.y, Math.max(0, radiusX), Math.max(0, radiusY), 0, 0, TAU);
  finish(pen, paint);
}

export function disc(pen: Pen, centre: Vec, radius: number, paint: Paint): void {
  oval(pen, centre, radius, radius, paint);
}

/** Clockwise between two angles, where 0 points right. */
export function arc(
  pen: Pen,
  centre: Vec,
  radius: number,
  [from, to]: [number, number],
  paint: Paint,
): void {
  pen.beginPath();
  pen.arc(centre.x, centre.y, Math.max(0, radius), from, to);
  finish(pen, paint);
}

export function polygon(pen: Pen, points: readonly Vec[], paint: Paint): void {
  traceLine(pen, points);
  pen.closePath();
  finish(pen, paint);
}

export function line(
  pen: Pen,
  points: readonly Vec[],
  stroke: Fill,
  width: number,
  dash?: number[],
): void {
  traceLine(pen, points);
  finish(pen, { stroke, width, dash });
}

export function star(
  pen: Pen,
  centre: Vec,
  radius: number,
  paint: Paint,
  { points = 5, waist = 0.5 } = {},
): void {
  const corners = range(points * 2).map((index) => {
    const reach = index % 2 === 0 ? radius : radius * waist;
    const angle = (index * TAU) / (points * 2);
    return { x: centre.x + Math.sin(angle) * reach, y: centre.y - Math.cos(angle) * reach };
  });
  polygon(pen, corners, paint);
}

const outlines = new Map<string, Path2D>();

/** A silhouette from SVG path data. The data is parsed once, so keep it constant. */
export function shape(pen: Pen, data: string, paint: Paint): void {
  const path = outlines.get(data) ?? new Path2D(data);
  outlines.set(data, path);
  finish(pen, paint, path);
}

export interface Placement extends Partial<Vec> {
  angle?: number;
  /** One factor, or one for each axis to squash or mirror. */
  scale?: number | Vec;
  opacity?: number;
}

/** Runs `paint` with the origin moved, turned and scaled, then puts the pen back as it was. */
export function placed(pen: Pen, placement: Placement, paint: () => void): void {
  const { x = 0, y = 0, angle = 0, scale = 1, opacity = 1 } = placement;
  pen.save();
  pen.translate(x, y);
  pen.rotate(angle);
  if (typeof scale === 'number') pen.scale(scale, scale);
  else pen.scale(scale.x, scale.y);
  pen.globalAlpha *= Math.max(0, opacity);
  paint();
  pen.restore();
}

/** Runs `paint` confined to a rounded box. */
export function clipped(pen: Pen, area: Rect, radius: number, paint: () => void): void {
  pen.save();
  traceBox(pen, area, radius);
  pen.clip();
  paint();
  pen.restore();
}
