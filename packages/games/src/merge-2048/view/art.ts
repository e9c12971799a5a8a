/** Sweets in a tray, at sunset. A tile is drawn round the origin, 100 units wide. */
import { at, range } from '@playloft/engine/rules';
import {
  box,
  darken,
  downward,
  fade,
  type Grid,
  inset,
  lighten,
  linear,
  ORIGIN,
  type Pen,
  placed,
  type Rect,
  rectAround,
  scatter,
  shape,
  shifted,
  star,
  text,
  xy,
} from '@playloft/engine/stage';

export const PALETTE = {
  sky: '#ff9a4d',
  dusk: '#c2378f',
  night: '#4a1d7a',
  tray: '#37175c',
  gold: '#ffd23f',
};
export const TILE = rectAround(ORIGIN, 100);

/** From 2 upward. */
const TILE_COLORS = [
  '#fff0d4',
  '#ffd98a',
  '#ffa63d',
  '#ff7043',
  '#f43f6b',
  '#d63fd0',
  '#8b5cf6',
  '#3f8cff',
  '#14b8c8',
  '#22c07a',
  '#ffc400',
  '#2b2350',
];

export function colorOf(value: number): string {
  return at(TILE_COLORS, Math.min(TILE_COLORS.length, Math.log2(value)) - 1);
}

export function drawTile(pen: Pen, value: number): void {
  const color = colorOf(value);
  const size = at([56, 52, 44, 35, 28, 24, 20], String(value).length - 1);
  const face = { ...TILE, height: 91 };
  box(pen, TILE, 20, darken(color, 0.32));
  box(pen, face, 20, downward(pen, face, [lighten(color, 0.3), color]));
  shape(pen, 'M-40-18V-28Q-40-40-28-40H-10', { stroke: fade('#ffffff', 0.6), width: 5 });
  if (value >= 128) star(pen, xy(33, -33), 9, fade('#ffffff', 0.9), { points: 4, waist: 0.35 });
  const lettering =
    value <= 4 ? { color: '#7a3d1d' } : { color: '#ffffff', outline: darken(color, 0.4) };
  text(pen, String(value), xy(0, -3), { ...lettering, size, weight: 700 });
}

export function drawSunset(pen: Pen, area: Rect): void {
  box(
    pen,
    area,
    0,
    linear(pen, area, xy(area.x + area.width * 0.4, area.y + area.height), [
      PALETTE.sky,
      PALETTE.dusk,
      PALETTE.night,
    ]),
  );
  for (const [index, spot] of scatter(area, 18).entries()) {
    placed(pen, { ...spot, angle: index, scale: (area.height / 1400) * (1 + (index % 3)) }, () =>
      box(pen, TILE, 22, fade('#ffffff', 0.06)),
    );
  }
}

export function drawTray(pen: Pen, grid: Grid, cells: number): void {
  const tray = inset(grid.area, -7);
  box(pen, shifted(tray, 2, 7), 24, fade('#1a0833', 0.45));
  box(pen, tray, 24, { fill: PALETTE.tray, stroke: fade('#ffffff', 0.25), width: 2 });
  for (const cell of range(cells))
    box(
      pen,
      inset(grid.cell(cell), grid.cellSize * 0.05),
      grid.cellSize * 0.18,
      darken(PALETTE.tray, 0.4),
    );
}
