/** A picture is a stack of polygons on a sheet 100 units square. Later ones lie on top. */
import { at, cos, DEGREE, PI, range, sin, TAU, vec, type Vec } from '@playloft/engine/rules';
import type { Paint } from './paints';

/** How a part of the picture moves once it is finished. */
export interface Motion {
  kind: 'sway' | 'bob' | 'drift' | 'spin' | 'twinkle' | 'flap' | 'blink';
  pivot: Vec;
}

export interface Shape {
  paint: Paint;
  points: Vec[];
  /** Printed on the sheet and never painted: a line of this width, or at 0 a filled shape. */
  print?: number;
  /** From the outermost in. */
  motions?: Motion[];
}

export type Art = Shape | readonly Art[];

export const SHEET = 100;
const CURVE_STEPS = 12;

export const flatten = (art: Art): Shape[] => ('points' in art ? [art] : art.flatMap(flatten));

function along(controls: readonly Vec[], share: number): Vec {
  if (controls.length === 1) return at(controls, 0);
  return along(
    controls.slice(1).map((point, index) => vec.mix(at(controls, index), point, share)),
    share,
  );
}

/** One line of SVG path data, with the commands M, L, Q and C only. */
export function path(paint: Paint, data: string): Shape {
  const points: Vec[] = [];
  for (const command of data.split(/(?=[MLQC])/)) {
    const numbers = (command.match(/-?[\d.]+/g) ?? []).map(Number);
    const given = range(numbers.length / 2).map((index) => ({
      x: at(numbers, 2 * index),
      y: at(numbers, 2 * index + 1),
    }));
    const controls = [...points.slice(-1), ...given];
    const curve = (): Vec[] =>
      range(CURVE_STEPS).map((step) => along(controls, (step + 1) / CURVE_STEPS));
    points.push(...(/^[QC]/.test(command) ? curve() : given));
  }
  return { paint, points };
}

export function egg(paint: Paint, x: number, y: number, radiusX: number, radiusY = radiusX): Shape {
  const corners = 24 + Math.round(1.5 * Math.max(radiusX, radiusY));
  const angles = range(corners).map((corner) => (corner * TAU) / corners);
  return {
    paint,
    points: angles.map((angle) => ({ x: x + radiusX * cos(angle), y: y + radiusY * sin(angle) })),
  };
}

export function block(paint: Paint, x: number, y: number, width: number, height: number): Shape {
  const [right, bottom] = [x + width, y + height];
  return {
    paint,
    points: [
      { x, y },
      { x: right, y },
      { x: right, y: bottom },
      { x, y: bottom },
    ],
  };
}

export const sheet = (paint: Paint): Shape => block(paint, 0, 0, SHEET, SHEET);

export function spark(paint: Paint, x: number, y: number, radius: number, tips = 5): Shape {
  const corner = (step: number): Vec =>
    vec.fromAngle((step * PI) / tips - PI / 2, step % 2 ? radius * 0.54 : radius);
  return { paint, points: range(2 * tips).map((step) => vec.add({ x, y }, corner(step))) };
}

/** Everything below a wavy line: hills, water or layers of sky. */
export function wave(paint: Paint, y: number, height = 2, crests = 2): Shape {
  const crest = range(55).map((step) => ({
    x: 2 * step - 4,
    y: y + height * sin((step * crests * TAU) / 50 + y),
  }));
  return { paint, points: [...crest, { x: SHEET + 4, y: SHEET + 4 }, { x: -4, y: SHEET + 4 }] };
}

export const stroke = (data: string, width = 0.7, paint: Paint = 'night'): Shape => ({
  ...path(paint, data),
  print: width,
});
export const printed = (shape: Shape): Shape => ({ ...shape, print: 0 });

function moved(art: Art, move: (point: Vec) => Vec, scale = 1): Shape[] {
  return flatten(art).map((shape) => ({
    ...shape,
    points: shape.points.map(move),
    print: shape.print && shape.print * scale,
    motions: shape.motions?.map(({ kind, pivot }) => ({ kind, pivot: move(pivot) })),
  }));
}

/** Art that was drawn round the origin. A negative scale turns it to face the other way. */
export function put(art: Art, x: number, y: number, scale = 1, degrees = 0): Shape[] {
  const size = Math.abs(scale);
  const place = (point: Vec): Vec =>
    vec.add({ x, y }, vec.rotate({ x: point.x * scale, y: point.y * size }, degrees * DEGREE));
  return moved(art, place, size);
}

/** The art, and its reflection across an upright line. */
export function mirrored(art: Art, axis = SHEET / 2): Art {
  return [art, moved(art, ({ x, y }) => ({ x: 2 * axis - x, y }))];
}

/** Copies turned evenly round the origin. */
export function around(count: number, artFor: (index: number) => Art, turn = 0): Art {
  return range(count).map((index) => put(artFor(index), 0, 0, 1, (360 * (index + turn)) / count));
}

/** Art at each place of a list such as `10,20 30,40,0.5,90`: x and y, then perhaps scale and degrees. */
export function strewn(places: string, artFor: (index: number) => Art): Art {
  return places.split(' ').map((place, index) => {
    const [x = 0, y = 0, scale, degrees] = place.split(',').map(Number);
    return put(artFor(index), x, y, scale, degrees);
  });
}

export function alive(kind: Motion['kind'], x: number, y: number, ...art: Art[]): Shape[] {
  return flatten(art).map((shape) => ({
    ...shape,
    motions: [{ kind, pivot: { x, y } }, ...(shape.motions ?? [])],
  }));
}
