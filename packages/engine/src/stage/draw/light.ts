/** Gradients and shading. In every game the light comes from the top left. */
import { range, TAU, type Vec } from '../../rules';
import type { Rect } from '../geometry';
import { darken, fade, lighten } from './color';
import { disc, type Pen, placed, polygon } from './shapes';

/** Colours spread evenly, or pinned as `[position, colour]`. */
export type Stops = readonly (string | readonly [number, string])[];

export const ORIGIN: Readonly<Vec> = { x: 0, y: 0 };

function withStops(gradient: CanvasGradient, stops: Stops): CanvasGradient {
  stops.forEach((stop, index) => {
    if (typeof stop === 'string') gradient.addColorStop(index / (stops.length - 1), stop);
    else gradient.addColorStop(...stop);
  });
  return gradient;
}

export function linear(pen: Pen, from: Vec, to: Vec, stops: Stops): CanvasGradient {
  return withStops(pen.createLinearGradient(from.x, from.y, to.x, to.y), stops);
}

/** From the top of an area to its bottom. */
export function downward(pen: Pen, area: Rect, stops: Stops): CanvasGradient {
  return linear(pen, area, { x: area.x, y: area.y + area.height }, stops);
}

export function radial(
  pen: Pen,
  centre: Vec,
  radius: number,
  stops: Stops,
  focus = centre,
): CanvasGradient {
  const reach = Math.max(0, radius);
  return withStops(pen.createRadialGradient(focus.x, focus.y, 0, centre.x, centre.y, reach), stops);
}

export function glow(pen: Pen, centre: Vec, radius: number, color: string, opacity = 0.6): void {
  const stops = [fade(color, opacity), fade(color, opacity * 0.35), fade(color, 0)];
  disc(pen, centre, radius, radial(pen, centre, radius, stops));
}

/** A soft contact shadow. It is far cheaper than the canvas's own blur. */
export function shadow(
  pen: Pen,
  centre: Vec,
  radiusX: number,
  radiusY: number,
  opacity = 0.4,
): void {
  const ink = '#0a0618';
  const stops: Stops = [fade(ink, opacity), [0.55, fade(ink, opacity * 0.75)], fade(ink, 0)];
  placed(pen, { ...centre, scale: { x: radiusX, y: radiusY } }, () => {
    disc(pen, ORIGIN, 1, radial(pen, ORIGIN, 1, stops));
  });
}

export function sphere(pen: Pen, centre: Vec, radius: number, color: string): void {
  const lit = { x: centre.x - radius * 0.35, y: centre.y - radius * 0.4 };
  const stops: Stops = [lighten(color, 0.55), [0.45, color], darken(color, 0.45)];
  disc(pen, centre, radius, radial(pen, centre, radius, stops, lit));
  glow(pen, lit, radius * 0.4, '#ffffff', 0.85);
}

/** Rays of light that fan out behind a subject. */
export function rays(pen: Pen, centre: Vec, radius: number, color: string, count = 14): void {
  const fill = radial(pen, centre, radius, [color, fade(color, 0)]);
  const edge = (step: number): Vec => ({
    x: centre.x + Math.cos((step * TAU) / count) * radius,
    y: centre.y + Math.sin((step * TAU) / count) * radius,
  });
  for (const ray of range(count)) polygon(pen, [centre, edge(ray), edge(ray + 0.5)], fill);
}
