/** Turf, soil, flags and mines. Each is drawn round the origin, for a square 40 units wide. */
import { at, range, TAU, vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  darken,
  disc,
  drawSlab,
  fade,
  inset,
  lighten,
  line,
  linear,
  ORIGIN,
  oval,
  type Pen,
  placed,
  radial,
  type Rect,
  rectAround,
  scatter,
  shadow,
  shape,
  sphere,
  text,
  xy,
} from '@playloft/engine/stage';

export const PALETTE = {
  forest: '#17553a',
  turf: '#7fd148',
  soil: '#f0d7a8',
  fence: '#6b4226',
  flag: '#f0384f',
  mine: '#4d4a80',
  gold: '#ffd23f',
};
export const SQUARE = rectAround(ORIGIN, 40);

const NUMBER_COLORS = [
  '#1d63d8',
  '#1c8a3c',
  '#dc2640',
  '#7030c4',
  '#c25a00',
  '#0b8791',
  '#2b2350',
  '#6b6b7d',
];

export function drawForest(pen: Pen, area: Rect): void {
  box(
    pen,
    area,
    0,
    radial(pen, centreOf(area), Math.max(area.width, area.height) * 0.7, [
      lighten(PALETTE.forest, 0.2),
      darken(PALETTE.forest, 0.3),
    ]),
  );
  for (const [index, spot] of scatter(area, 90).entries()) {
    placed(pen, { ...spot, angle: index * 2.4, scale: area.height / 380 }, () =>
      shape(pen, 'M0 0Q10-14 30 0Q10 14 0 0z', fade(PALETTE.turf, 0.07 + 0.03 * (index % 3))),
    );
  }
}

/** `kind` varies the shade and what grows on it. */
export function drawTurf(pen: Pen, kind: number): void {
  const color = kind % 2 === 0 ? PALETTE.turf : darken(PALETTE.turf, 0.08);
  drawSlab(pen, inset(SQUARE, 0.6), color, 6);
  if (kind >= 4)
    shape(pen, 'M-8 7l-2-5M-5 7v-7M-2 7l2-5', { stroke: darken(color, 0.2), width: 1.5 });
  if (kind < 6) return;
  for (const petal of range(5))
    disc(pen, vec.add(xy(8, -8), vec.fromAngle((petal * TAU) / 5, 2.8)), 2, '#ffffff');
  disc(pen, xy(8, -8), 1.7, PALETTE.gold);
}

export function drawCount(pen: Pen, count: number, isLarge = false): void {
  const color = at(NUMBER_COLORS, count - 1);
  if (isLarge) box(pen, inset(SQUARE, 1.5), 5, '#fffaf0');
  text(pen, String(count), ORIGIN, { size: isLarge ? 40 : 28, weight: 700, color });
}

export function drawFlag(pen: Pen): void {
  shadow(pen, xy(-3, 12), 9, 3.5);
  line(pen, [xy(-6, -14), xy(-6, 12)], PALETTE.fence, 3);
  shape(pen, 'M-5-15Q4-15 14-7Q4-1-5 1z', {
    fill: linear(pen, xy(-5, -15), xy(10, 0), [lighten(PALETTE.flag, 0.3), PALETTE.flag]),
    stroke: darken(PALETTE.flag, 0.5),
    width: 1.3,
  });
}

export function drawMine(pen: Pen): void {
  for (const spike of range(4)) {
    const tip = vec.fromAngle((spike * TAU) / 8, 16);
    line(pen, [vec.scale(tip, -1), tip], darken(PALETTE.mine, 0.4), 4);
  }
  sphere(pen, ORIGIN, 13, PALETTE.mine);
  for (const side of [-1, 1]) {
    oval(pen, xy(side * 4.6, 1), 3.3, 3.6, '#ffffff');
    disc(pen, xy(side * 4, 1.6), 1.7, '#120a2e');
    line(pen, [xy(side * 8.5, -4.4), xy(side * 1.6, -1.4)], '#120a2e', 2);
  }
}
