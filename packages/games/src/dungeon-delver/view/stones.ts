/** Flagstones, walls and stairs, for a square 40 units wide. The stone changes with the depth. */
import { at, range } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  darken,
  disc,
  divide,
  downward,
  fade,
  inset,
  lighten,
  line,
  ORIGIN,
  type Pen,
  placed,
  radial,
  rect,
  type Rect,
  rectAround,
  scatter,
  shape,
  xy,
} from '@playloft/engine/stage';
import { t } from '../messages';

export const SQUARE_SIZE = 40;
export const STONE = rectAround(ORIGIN, SQUARE_SIZE + 0.8);
export const DARKNESS = '#0e0a22';

const STRATA = [
  { name: t('Cellars'), floor: '#b89a78', wall: '#7a5c6e', growth: '#7fb84a' },
  { name: t('Crypts'), floor: '#7f9bb0', wall: '#4a5694', growth: '#5cf0d0' },
  { name: t('Deeps'), floor: '#9c7fb0', wall: '#5c3a8a', growth: '#ff8ad9' },
  { name: t('Lair'), floor: '#b8745c', wall: '#7a2f3d', growth: '#ffc21f' },
];
export type Stratum = (typeof STRATA)[number];

export const stratumOf = (depth: number): Stratum => at(STRATA, Math.floor((depth - 1) / 3));

export function drawFlagstone(pen: Pen, { floor, growth }: Stratum, kind: number): void {
  const color = darken(floor, (kind % 3) * 0.04);
  box(pen, STONE, 0, darken(floor, 0.35));
  for (const slab of kind % 2
    ? [inset(STONE, 1.2)]
    : divide(inset(STONE, 1.2), 2, 1 + (kind % 4) / 2, 1.6)) {
    box(pen, slab, 3, downward(pen, slab, [lighten(color, 0.1), color]));
  }
  if (kind === 3)
    shape(pen, 'M-12-18L-7-8L-10-2M-7-8L0-5', { stroke: darken(floor, 0.3), width: 1 });
  if (kind === 5)
    for (const [x, y, radius] of [
      [10, 12, 4],
      [14, 8, 2.5],
      [5, 14, 2],
    ] as const)
      disc(pen, xy(x, y), radius, fade(growth, 0.6));
}

/** A wall with floor below it shows its brick face. */
export function drawWall(pen: Pen, { wall }: Stratum, faced: boolean): void {
  box(pen, STONE, 0, darken(wall, 0.5));
  for (const block of divide(inset(STONE, 1.5), 2, 2, 2.5)) box(pen, block, 3, darken(wall, 0.3));
  if (!faced) return;
  box(pen, rect(-20.4, -6, 40.8, 26.4), 0, darken(wall, 0.35));
  for (const brick of [
    ...divide(rect(-19.5, -5, 39, 11), 2, 1, 1.5),
    rect(-20.4, 7.5, 10, 12),
    rect(-9, 7.5, 18, 12),
    rect(10.4, 7.5, 10, 12),
  ]) {
    box(pen, brick, 2, downward(pen, brick, [lighten(wall, 0.2), wall]));
  }
  box(pen, rect(-20.4, -8, 40.8, 3), 0, lighten(wall, 0.4));
}

/** The dark that has not been explored. */
export function drawBedrock(pen: Pen, area: Rect): void {
  box(pen, area, 0, radial(pen, centreOf(area), area.width, [DARKNESS, '#241a52']));
  for (const [index, spot] of scatter(area, 70).entries()) {
    placed(pen, { ...spot, angle: index, scale: 1 + (index % 3) }, () =>
      shape(pen, 'M-9-3L-3-8L7-6L10 2L3 8L-7 6z', fade('#8f7fe0', 0.045)),
    );
  }
}

export function drawTorch(pen: Pen, flicker: number): void {
  disc(pen, ORIGIN, 13 + 2 * flicker, fade('#ffb347', 0.25));
  line(pen, [xy(0, 3), xy(0, 13)], '#4a2a1a', 3.5);
  placed(pen, { y: 4, scale: xy(1, 1 + 0.2 * flicker) }, () => {
    shape(pen, 'M0-14Q8-4 4 0H-4Q-8-4 0-14z', '#ff8a2a');
    shape(pen, 'M0-8Q4-2 2 0H-2Q-4-2 0-8z', '#fff3a0');
  });
}

export function drawStairs(pen: Pen, { floor }: Stratum): void {
  box(pen, inset(STONE, 2), 4, { fill: DARKNESS, stroke: '#ffd23f', width: 2 });
  for (const step of range(4))
    box(
      pen,
      rect(-16 + 2 * step, 9 - 8 * step, 32 - 4 * step, 7),
      1.5,
      darken(lighten(floor, 0.3), step * 0.22),
    );
}
