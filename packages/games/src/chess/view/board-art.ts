import { createRng, range } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  clipped,
  darken,
  fade,
  inset,
  lighten,
  line,
  linear,
  type Pen,
  radial,
  type Rect,
  shifted,
  type Size,
  star,
  text,
  wholeOf,
} from '@playloft/engine/stage';
import { drawWornSquare } from '../../kits/looks/view/worn';
import { fileOf, nameOf, RANK, rankOf, SQUARES } from '../position';
import { FRAME, type Layout } from './layout';

export const PALETTE = {
  room: '#1f3c88',
  maple: '#f2d9ab',
  walnut: '#b97c4c',
  frame: '#5e3520',
  mark: '#ffd23f',
  move: '#1f8a5b',
  danger: '#ff3b52',
};

export function drawRoom(pen: Pen, size: Size): void {
  const wall = inset(wholeOf(size), -10);
  const reach = Math.max(size.width, size.height) * 0.75;
  box(
    pen,
    wall,
    0,
    radial(pen, centreOf(wall), reach, [lighten(PALETTE.room, 0.12), darken(PALETTE.room, 0.55)]),
  );
  for (let y = 0; y < size.height + 30; y += 30) {
    for (let x = (y / 30) % 2 ? 0 : 22; x < size.width + 44; x += 44) {
      star(
        pen,
        { x, y },
        12,
        { stroke: fade('#9db8ff', 0.1), width: 1 },
        { points: 4, waist: 0.6 },
      );
    }
  }
}

/** Inlaid wood: the grain of the dark squares runs across that of the light ones. */
export function drawSquare(pen: Pen, area: Rect, dark: boolean, seed: number): void {
  const rng = createRng(seed);
  const { x, y, width } = area;
  box(
    pen,
    inset(area, -0.25),
    0,
    darken(dark ? PALETTE.walnut : PALETTE.maple, rng.range(0, 0.04)),
  );
  clipped(pen, area, 0, () => {
    for (const _ of range(9)) {
      const [from, to] = [rng.range(0, width), rng.range(-0.08, 0.08) * width];
      const ends = dark
        ? [
            { x: x + from, y },
            { x: x + from + to, y: y + width },
          ]
        : [
            { x, y: y + from },
            { x: x + width, y: y + from + to },
          ];
      line(pen, ends, fade('#6b3a14', 0.07), width * rng.range(0.01, 0.05));
    }
  });
}

export function drawBoard(pen: Pen, layout: Layout): void {
  const { board } = layout;
  const frame = inset(board, -FRAME);
  box(pen, shifted(inset(frame, -1), 2, 6), 12, fade('#050a24', 0.4));
  box(pen, shifted(frame, 0, 3), 10, darken(PALETTE.frame, 0.45));
  box(
    pen,
    frame,
    10,
    linear(pen, frame, centreOf(frame), [lighten(PALETTE.frame, 0.16), PALETTE.frame]),
  );
  for (const square of SQUARES) {
    const [area, isDark] = [layout.areaOf(square), (fileOf(square) + rankOf(square)) % 2 === 0];
    if (!drawWornSquare(pen, area, isDark, rankOf(square))) drawSquare(pen, area, isDark, square);
  }
  box(pen, board, 1, { stroke: '#e7b65a', width: 1.2 });
  const lettering = { size: 9.5, color: PALETTE.maple };
  for (const index of range(8)) {
    const square = index * (RANK + 1);
    const { x, y } = layout.centreOf(square);
    text(pen, nameOf(square).charAt(0), { x, y: board.y + board.height + FRAME / 2 }, lettering);
    text(pen, nameOf(square).charAt(1), { x: board.x - FRAME / 2, y }, lettering);
  }
}
