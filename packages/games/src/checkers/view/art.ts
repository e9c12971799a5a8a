/** A painted board on a tartan rug, with turned wooden pieces. */
import { range } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  darken,
  disc,
  fade,
  type Grid,
  inset,
  lighten,
  linear,
  ORIGIN,
  type Pen,
  placed,
  radial,
  rect,
  type Rect,
  rectAround,
  shadow,
  shape,
  shifted,
  xy,
} from '@playloft/engine/stage';
import { drawWornPiece, drawWornSquare } from '../../kits/looks/view/worn';
import { KING } from '../position';

export const PALETTE = {
  rug: '#7a2a22',
  frame: '#3d2216',
  light: '#f1dcae',
  dark: '#2c6b52',
  red: '#e5383b',
  ivory: '#f7efe0',
  gold: '#ffd23f',
};
export const SPRITE = rectAround(ORIGIN, 56);

const CROWN = 'M-9 6L-11-6L-5-1L0-9L5-1L11-6L9 6z';

export function drawRug(pen: Pen, area: Rect): void {
  const band = Math.min(area.width, area.height) / 5;
  box(pen, area, 0, PALETTE.rug);
  for (const index of range(Math.ceil(Math.max(area.width, area.height) / band))) {
    for (const [offset, width, color] of [
      [0, 0.42, fade('#1d1230', 0.22)],
      [0.68, 0.035, fade(PALETTE.gold, 0.18)],
    ] as const) {
      box(pen, rect(area.x + (index + offset) * band, area.y, width * band, area.height), 0, color);
      box(pen, rect(area.x, area.y + (index + offset) * band, area.width, width * band), 0, color);
    }
  }
  box(
    pen,
    area,
    0,
    radial(pen, centreOf(area), Math.max(area.width, area.height) * 0.7, [
      fade('#ffb35c', 0.3),
      fade('#1d0a14', 0.7),
    ]),
  );
}

export function drawBoard(pen: Pen, grid: Grid, side = 8): void {
  const frame = inset(grid.area, -grid.cellSize * 0.2);
  box(pen, shifted(inset(frame, -2), 3, 6), 14, fade('#0a0618', 0.4));
  box(
    pen,
    frame,
    10,
    linear(pen, frame, centreOf(frame), [lighten(PALETTE.frame, 0.25), PALETTE.frame]),
  );
  for (const square of range(side * side)) {
    const area = grid.cell(square);
    const row = Math.floor(square / side);
    const isDark = (row + (square % side)) % 2 === 1;
    if (drawWornSquare(pen, area, isDark, row)) continue;
    const color = isDark ? PALETTE.dark : PALETTE.light;
    box(
      pen,
      area,
      0,
      linear(pen, area, xy(area.x + area.width, area.y + area.height), [
        lighten(color, 0.08),
        darken(color, 0.07),
      ]),
    );
  }
  box(pen, inset(grid.area, -1), 2, { stroke: fade(PALETTE.gold, 0.7), width: 1.5 });
}

function drawLayer(pen: Pen, color: string, y: number): void {
  disc(pen, xy(0, y + 3.5), 18.5, darken(color, 0.45));
  disc(pen, xy(0, y), 18.5, {
    fill: linear(pen, xy(-13, y - 13), xy(13, y + 13), [
      lighten(color, 0.3),
      color,
      darken(color, 0.15),
    ]),
    stroke: darken(color, 0.35),
    width: 0.8,
  });
  for (const radius of [13.5, 8.5]) {
    disc(pen, xy(0.5, y + 0.7), radius, { stroke: lighten(color, 0.35), width: 1 });
    disc(pen, xy(0, y), radius, { stroke: darken(color, 0.25), width: 1.2 });
  }
}

/** Round the origin, for a square 46 units wide. A king is two pieces high, and wears a crown. */
export function drawPiece(pen: Pen, piece: number): void {
  const color = piece > 0 ? PALETTE.red : PALETTE.ivory;
  shadow(pen, xy(2, 5), 23, 21, 0.5);
  drawLayer(pen, color, -1.5);
  const isKing = Math.abs(piece) === KING;
  if (isKing) drawLayer(pen, color, -6);
  const hasFace = drawWornPiece(pen, xy(0, isKing ? -6 : -1.5), 15.5, piece > 0);
  if (!isKing) return;
  placed(pen, { y: hasFace ? -18 : -6 }, () =>
    shape(pen, CROWN, { fill: PALETTE.gold, stroke: '#6b3a08', width: 1.3 }),
  );
}
