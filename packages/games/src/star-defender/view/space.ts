/** Each sector's nebula and planet, and the stars that stream past. */
import { at, PI, TAU } from '@playloft/engine/rules';
import {
  arc,
  box,
  darken,
  disc,
  fade,
  glow,
  lighten,
  ORIGIN,
  type Pen,
  placed,
  radial,
  type Rect,
  rect,
  scatter,
  type Size,
  wholeOf,
  xy,
} from '@playloft/engine/stage';

const SECTORS = [
  { deep: '#0d1247', nebula: '#2f6fe8', planet: '#3ddc97' },
  { deep: '#200b45', nebula: '#b033c9', planet: '#ffa8d9' },
  { deep: '#2e0b24', nebula: '#e0502a', planet: '#ffb02e' },
  { deep: '#04202e', nebula: '#0f9d9a', planet: '#9a8cff' },
];

export function drawNebula(pen: Pen, area: Rect, sector: number): void {
  const { deep, nebula, planet } = at(SECTORS, sector);
  const radius = area.height * 0.15;
  box(pen, area, 0, deep);
  for (const [index, spot] of scatter(area, 7).entries())
    glow(
      pen,
      spot,
      area.height * (0.3 + 0.1 * (index % 3)),
      index % 3 ? nebula : planet,
      index % 3 ? 0.4 : 0.12,
    );
  for (const spot of scatter(area, 90)) disc(pen, spot, 0.7, fade('#ffffff', 0.5));
  placed(
    pen,
    { x: area.x + area.width * 0.84, y: area.y + area.height * 0.3, angle: -0.35, opacity: 0.55 },
    () => {
      const ring = { stroke: lighten(planet, 0.4), width: 0.1 };
      placed(pen, { scale: xy(radius * 1.7, radius * 0.45) }, () =>
        arc(pen, ORIGIN, 1, [PI, TAU], ring),
      );
      disc(
        pen,
        ORIGIN,
        radius,
        radial(
          pen,
          ORIGIN,
          radius,
          [planet, darken(planet, 0.45), deep],
          xy(-radius * 0.4, -radius * 0.5),
        ),
      );
      placed(pen, { scale: xy(radius * 1.7, radius * 0.45) }, () =>
        arc(pen, ORIGIN, 1, [0, PI], ring),
      );
    },
  );
}

export function drawStreaks(pen: Pen, size: Size, timeMs: number): void {
  for (const [index, { x, y }] of scatter(wholeOf(size), 30).entries()) {
    const nearness = 1 + (index % 3);
    box(
      pen,
      rect(x, (y + (timeMs * nearness) / 22) % size.height, 0.5 * nearness, 3 * nearness),
      0,
      fade('#ffffff', 0.2 * nearness),
    );
  }
}
