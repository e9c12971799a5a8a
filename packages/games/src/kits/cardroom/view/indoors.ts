/** Walls and fittings for what lies behind a card table. */
import { range } from '@playloft/engine/rules';
import {
  box,
  clipped,
  darken,
  downward,
  fade,
  glow,
  inset,
  lighten,
  line,
  linear,
  type Pen,
  placed,
  rect,
  type Rect,
  shape,
  shifted,
  xy,
} from '@playloft/engine/stage';
import { across, below, rowOf } from './outdoors';
import { drawPieces } from './portrait';

const BOTTLES = ['#3fae7a', '#d9822b', '#b8324f', '#e8d9a0', '#4d8fd6'];

/** Upright boards, from a share of the view's height down. */
export function boards(pen: Pen, view: Rect, share: number, color: string): void {
  const { y, height } = below(view, share);
  across(view, 24).forEach((x, index) => {
    const tone = darken(color, ((index * 7) % 4) * 0.05);
    box(pen, rect(x, y, 24, height), 0, { fill: tone, stroke: darken(color, 0.4), width: 1 });
    line(
      pen,
      [xy(x + 8, y + (index % 5) * 9), xy(x + 9, y + height)],
      fade('#000000', 0.07),
      1,
      [26, 14],
    );
  });
  box(pen, rect(view.x, y - 3, view.width, 6), 0, lighten(color, 0.2));
}

export function bricks(pen: Pen, view: Rect, color: string): void {
  box(pen, view, 0, darken(color, 0.4));
  for (const row of range(Math.ceil(view.height / 13))) {
    across(view, 32).forEach((x, index) => {
      const tone = darken(color, ((index * 5 + row * 3) % 4) * 0.07);
      box(pen, rect(x - (row % 2) * 16, view.y + row * 13, 30.5, 11.5), 1.5, tone);
    });
  }
}

export function logs(pen: Pen, view: Rect, color: string): void {
  for (const row of range(Math.ceil(view.height / 20))) {
    const log = rect(view.x, view.y + row * 20, view.width, 20.5);
    box(pen, log, 0, downward(pen, log, [lighten(color, 0.18), color, darken(color, 0.45)]));
  }
}

export function wallpaper(pen: Pen, view: Rect, color: string, motif: string): void {
  box(pen, view, 0, downward(pen, view, [lighten(color, 0.08), darken(color, 0.25)]));
  for (const row of range(9)) {
    rowOf(pen, view, row / 8, 30, () =>
      placed(pen, { x: (row % 2) * 15 }, () => shape(pen, motif, fade('#ffe9b8', 0.16))),
    );
  }
}

/** A window round the origin. `outside` fills the glass. */
export function casement(
  pen: Pen,
  glass: Rect,
  radius: number,
  frame: string,
  outside: (view: Rect) => void,
): void {
  box(pen, shifted(inset(glass, -5), 2, 3), radius + 4, fade('#0a0618', 0.3));
  clipped(pen, glass, radius, () => outside(glass));
  box(pen, inset(glass, -2), radius + 2, { stroke: frame, width: 5 });
  box(pen, inset(glass, -4.5), radius + 4, { stroke: darken(frame, 0.5), width: 1 });
}

/** A lamp that hangs down to the origin. */
export function pendantLamp(pen: Pen, shade: string): void {
  glow(pen, xy(0, 14), 62, '#ffdf9a', 0.6);
  shape(pen, 'M0-90V-10', { stroke: '#2a1b3d', width: 1.5 });
  drawPieces(pen, [
    ['M-5 2a5 5 0 0 0 10 0z', '#fff6cf'],
    ['M-16 3Q-14-12 0-13Q14-12 16 3z', shade],
  ]);
}

export function bottleShelf(pen: Pen, view: Rect, share: number, wood: string): void {
  rowOf(pen, view, share, 15, (index) => {
    if (index % 7 === 3) return;
    placed(pen, { scale: xy(1, 0.8 + (index % 3) * 0.15) }, () => {
      shape(pen, 'M-5 0V-16Q-5-20-2-21V-29H2V-21Q5-20 5-16V0z', BOTTLES[(index * 3) % 5] ?? wood);
      shape(pen, 'M-4-13H4V-6H-4z', fade('#fff6e0', 0.75));
    });
  });
  box(pen, { ...below(view, share), height: 5 }, 0, {
    fill: wood,
    stroke: darken(wood, 0.5),
    width: 1,
  });
}

export function drapes(pen: Pen, view: Rect, color: string): void {
  for (const x of across(view, 22)) {
    const folds = [darken(color, 0.45), lighten(color, 0.1), color, darken(color, 0.45)];
    box(pen, rect(x, view.y, 22.5, view.height), 0, linear(pen, xy(x, 0), xy(x + 22, 0), folds));
  }
}
