/** A star of dark glass with a brass rim, adrift among planets. */
import { at, range, type Vec, vec } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  downward,
  fade,
  glow,
  lighten,
  ORIGIN,
  oval,
  type Pen,
  placed,
  polygon,
  radial,
  type Rect,
  shadow,
  shape,
  sphere,
  star,
  xy,
} from '@playloft/engine/stage';
import { sprinkle } from '../../kits/arcade/view/scenery';
import { CAMPS, CUBES, HOLES } from '../star';

export const MARBLES = ['#ffb81f', '#2fc8ff', '#ff4d7a', '#52d96a', '#b98aff', '#f2f2f7'] as const;
const ROW = Math.sqrt(3) / 2;
const BRASS = '#e8b84f';
const SIGNS = [
  'M0-10l2.6 7h7.4l-6 4.6 2.4 7.4L0 4.6-6.4 9-4 1.6-10-3h7.4z',
  'M3-9a9.5 9.5 0 1 0 6 14a8 8 0 0 1-6-14z',
  'M0 9C-14-1-8-12 0-4C8-12 14-1 0 9z',
  'M0-9l9 16h-18z',
  'M0-10l8 10-8 10-8-10z',
  'M-6-6h12v12h-12z',
];

/** From the star's middle, where neighbouring holes are 1 apart. */
export function offsetOf(hole: number): Vec {
  const [along, row] = at(CUBES, hole);
  return xy(along + row / 2, row * ROW);
}

/** Of radius 20. Each side's has a sign of its own inside the glass. */
export function drawMarble(pen: Pen, side: number): void {
  const color = at(MARBLES, side);
  shadow(pen, xy(2, 4), 22, 22, 0.55);
  sphere(pen, ORIGIN, 19.5, color);
  placed(pen, { x: 1, y: 2, scale: 1.05 }, () =>
    shape(pen, at(SIGNS, side), fade(darken(color, 0.6), 0.75)),
  );
}

export function drawPlanet(pen: Pen, kind: number): void {
  const color = at(['#ff8a5c', '#5fd0c8', '#c98aff', '#ffd36b'], kind % 4);
  const ring = (from: number): void => {
    pen.beginPath();
    pen.ellipse(0, 0, 46, 12, -0.35, from, from + Math.PI);
    Object.assign(pen, { strokeStyle: lighten(color, 0.5), lineWidth: 5 });
    pen.stroke();
  };
  glow(pen, ORIGIN, 60, color, 0.3);
  if (kind % 2 === 0) ring(Math.PI);
  disc(
    pen,
    ORIGIN,
    26,
    radial(pen, ORIGIN, 30, [lighten(color, 0.4), color, darken(color, 0.7)], xy(-12, -12)),
  );
  if (kind % 2 === 0) return ring(0);
  for (const crater of range(4))
    oval(
      pen,
      vec.fromAngle(crater * 1.9, 6 + 4 * crater),
      5.5 - crater,
      4.5 - crater,
      fade(darken(color, 0.4), 0.5),
    );
}

export function drawNight(pen: Pen, area: Rect, planets: readonly Vec[]): void {
  box(pen, area, 0, downward(pen, area, ['#150f45', '#2a1a70', '#47207a']));
  sprinkle(area, 7, (spot, roll) =>
    glow(pen, spot, 110 + 90 * roll, roll > 0.5 ? '#e04fb0' : '#2f8bff', 0.26),
  );
  sprinkle(area, Math.round((area.width * area.height) / 1400), (spot, roll) => {
    if (roll > 0.92) star(pen, spot, 5, '#fff3c9', { points: 4, waist: 0.25 });
    else disc(pen, spot, 0.4 + roll, fade('#ffffff', 0.3 + 0.6 * roll));
  });
  planets.forEach((spot, kind) =>
    placed(pen, { ...spot, scale: 0.9 - 0.12 * kind }, () => drawPlanet(pen, kind)),
  );
}

/** Round the origin, with holes 1 apart. `tints` is by corner, from the bottom. */
export function drawStarBoard(pen: Pen, tints: readonly (string | undefined)[]): void {
  const outline = range(12).map((corner) =>
    vec.fromAngle((Math.PI * (corner + 3)) / 6, corner % 2 ? 4.75 : 7.85),
  );
  polygon(pen, outline, { stroke: '#ffd98a30', width: 1 });
  polygon(pen, outline, {
    fill: radial(pen, ORIGIN, 8, ['#39407f', '#1a1c4a']),
    stroke: BRASS,
    width: 0.2,
  });
  for (const hole of HOLES) {
    const tint = tints[CAMPS.findIndex((camp) => camp.includes(hole))];
    const spot = offsetOf(hole);
    if (tint) disc(pen, spot, 0.58, fade(tint, 0.22));
    disc(pen, xy(spot.x + 0.02, spot.y + 0.05), 0.27, '#8f97e060');
    disc(pen, spot, 0.25, { fill: '#0b0b26', stroke: tint ?? '#5a62a8', width: 0.06 });
  }
}
