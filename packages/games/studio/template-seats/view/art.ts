import { at, type Vec } from '@playloft/engine/rules';
import {
  box,
  disc,
  downward,
  fade,
  type Pen,
  placed,
  type Rect,
  scatter,
  shadow,
  sphere,
  xy,
} from '@playloft/engine/stage';

export const PALETTE = { sand: '#f0d29b', dune: '#d9a45b', ink: '#4a2c17' };
const STONES = ['#6f86a8', '#c96f5b', '#5b9e8f', '#8a76b0', '#7d7a78'];

export function drawSand(pen: Pen, area: Rect): void {
  box(pen, area, 0, downward(pen, area, [PALETTE.sand, PALETTE.dune]));
  for (const grain of scatter(area, 400)) disc(pen, grain, 1, fade(PALETTE.ink, 0.12));
}

export function drawPebble(pen: Pen, centre: Vec, radius: number, row: number): void {
  shadow(pen, xy(centre.x + radius * 0.15, centre.y + radius * 0.4), radius * 1.15, radius * 0.75);
  placed(pen, { ...centre, scale: xy(1, 0.82) }, () =>
    sphere(pen, xy(0, 0), radius, at(STONES, row)),
  );
}
