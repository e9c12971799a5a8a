/** A toy frame on a sunny lawn. The two sides' discs differ in their emblem as well as colour. */
import { range, TAU, vec } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  downward,
  drawSlab,
  finish,
  glow,
  type Grid,
  inset,
  lighten,
  linear,
  ORIGIN,
  oval,
  type Pen,
  placed,
  type Rect,
  rectAround,
  shadow,
  shape,
  star,
  xy,
} from '@playloft/engine/stage';
import { drawWornPiece } from '../../kits/looks/view/worn';

export const PALETTE = {
  sky: '#5cc8f7',
  haze: '#d9f6ff',
  lawn: '#59c26a',
  frame: '#2456e0',
  red: '#ff4060',
  yellow: '#ffc926',
};

export function drawMeadow(pen: Pen, area: Rect, horizon: number): void {
  box(pen, area, 0, downward(pen, area, [PALETTE.sky, PALETTE.haze]));
  glow(
    pen,
    xy(area.x + area.width * 0.12, area.y + area.height * 0.1),
    area.height * 0.5,
    '#fffbe0',
    0.8,
  );
  for (const cloud of range(5)) {
    const spot = xy(
      area.x + area.width * ((0.08 + cloud * 0.41) % 1),
      area.y + horizon * (0.12 + ((cloud * 0.29) % 0.6)),
    );
    placed(pen, { ...spot, scale: area.height / 480, opacity: 0.8 }, () =>
      shape(
        pen,
        'M-36 10a13 13 0 0 1 4-25a20 20 0 0 1 38-6a16 16 0 0 1 26 12a10 10 0 0 1 0 19z',
        '#ffffff',
      ),
    );
  }
  [0.15, 0.85, 0.5].forEach((across, hill) => {
    const top = horizon - area.height * (0.14 - 0.055 * hill);
    const fill = linear(pen, xy(0, top), xy(0, top + area.height * 0.4), [
      lighten(PALETTE.lawn, 0.4 - 0.15 * hill),
      darken(PALETTE.lawn, 0.2),
    ]);
    oval(
      pen,
      xy(area.x + area.width * across, top + area.height * 0.4),
      area.width * (hill === 2 ? 1.3 : 0.55),
      area.height * 0.4,
      fill,
    );
  });
}

/** Round the origin, with a radius of 20. */
export function drawDisc(pen: Pen, side: number): void {
  const color = side > 0 ? PALETTE.red : PALETTE.yellow;
  disc(
    pen,
    ORIGIN,
    20,
    linear(pen, xy(-14, -14), xy(14, 14), [lighten(color, 0.35), color, darken(color, 0.25)]),
  );
  disc(
    pen,
    ORIGIN,
    14,
    linear(pen, xy(-10, -10), xy(10, 10), [darken(color, 0.22), lighten(color, 0.15)]),
  );
  if (drawWornPiece(pen, ORIGIN, 16, side > 0)) return;
  if (side > 0) star(pen, xy(0, 0.5), 10, lighten(color, 0.7));
  else disc(pen, ORIGIN, 6.5, { stroke: lighten(color, 0.8), width: 3.5 });
}

/** The front of the frame, with holes through which the discs show. */
export function drawFrame(pen: Pen, grid: Grid, holeCount: number): void {
  const { cellSize } = grid;
  const plate = inset(grid.area, -cellSize * 0.14);
  const radius = cellSize * 0.39;
  const holes = range(holeCount).map((hole) => grid.centre(hole));
  for (const x of [plate.x + cellSize * 0.6, plate.x + plate.width - cellSize * 0.6]) {
    const foot = xy(x, plate.y + plate.height + cellSize * 0.08);
    shadow(pen, xy(x + 3, foot.y + cellSize * 0.2), cellSize * 0.9, cellSize * 0.16);
    drawSlab(pen, rectAround(foot, cellSize * 1.3, cellSize * 0.4), darken(PALETTE.frame, 0.2));
  }
  pen.beginPath();
  pen.roundRect(plate.x, plate.y, plate.width, plate.height, cellSize * 0.3);
  for (const { x, y } of holes) {
    pen.moveTo(x + radius, y);
    pen.arc(x, y, radius, TAU, 0, true);
  }
  finish(
    pen,
    downward(pen, plate, [lighten(PALETTE.frame, 0.2), PALETTE.frame, darken(PALETTE.frame, 0.15)]),
  );
  box(pen, plate, cellSize * 0.3, { stroke: darken(PALETTE.frame, 0.4), width: cellSize * 0.04 });
  for (const hole of holes) {
    const bevel = linear(
      pen,
      vec.add(hole, xy(-radius, -radius)),
      vec.add(hole, xy(radius, radius)),
      [darken(PALETTE.frame, 0.65), lighten(PALETTE.frame, 0.5)],
    );
    disc(pen, hole, radius, { stroke: bevel, width: cellSize * 0.06 });
  }
}
