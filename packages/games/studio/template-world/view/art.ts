import {
  box,
  disc,
  downward,
  line,
  type Pen,
  type Rect,
  shape,
  star,
  xy,
} from '@playloft/engine/stage';

export const PALETTE = {
  sky: '#8fd8ff',
  leaf: '#2f9150',
  clay: '#d9703f',
  petal: '#ff6f9b',
  sun: '#ffd23f',
  ink: '#27402e',
};

export function drawSky(pen: Pen, area: Rect): void {
  box(pen, area, 0, downward(pen, area, [PALETTE.sky, '#f2fbe4']));
}

/** The pot's rim is on the origin. `growth` runs from 0 to 1. */
export function drawPot(pen: Pen, growth: number): void {
  const top = xy(0, -70 * growth);
  line(pen, [xy(0, 0), top], PALETTE.leaf, 5);
  if (growth === 1) star(pen, top, 28, PALETTE.petal, { points: 8, waist: 0.7 });
  if (growth > 0) disc(pen, top, 5 + 5 * growth, growth === 1 ? PALETTE.sun : PALETTE.leaf);
  shape(pen, 'M-30 0h60v12h-5l-6 34h-38l-6-34h-5z', {
    fill: PALETTE.clay,
    stroke: PALETTE.ink,
    width: 2,
  });
}
