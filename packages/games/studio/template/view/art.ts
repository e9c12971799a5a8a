import {
  blend,
  box,
  darken,
  downward,
  fade,
  glow,
  ORIGIN,
  oval,
  type Pen,
  type Rect,
  rectAround,
  scatter,
  star,
} from '@playloft/engine/stage';

export const PALETTE = { sky: '#171245', dusk: '#5a3490', unlit: '#4a4580', lit: '#ffb02e' };

export function drawSky(pen: Pen, area: Rect): void {
  box(pen, area, 0, downward(pen, area, [PALETTE.sky, PALETTE.dusk]));
  for (const spot of scatter(area, 40)) star(pen, spot, 3, fade('#ffffff', 0.5), { points: 4 });
}

/** Round the origin, 100 units wide. `brightness` runs from 0 to 1. */
export function drawLantern(pen: Pen, brightness: number): void {
  const paper = blend(PALETTE.unlit, PALETTE.lit, brightness);
  glow(pen, ORIGIN, 70, PALETTE.lit, 0.7 * brightness);
  box(pen, rectAround(ORIGIN, 30, 78), 5, darken(paper, 0.5));
  for (const width of [38, 26, 10])
    oval(pen, ORIGIN, width, 32, { fill: paper, stroke: darken(paper, 0.3), width: 2 });
  glow(pen, ORIGIN, 30, '#ffffff', 0.9 * brightness);
}
