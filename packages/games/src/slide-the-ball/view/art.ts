/** Maple tiles on a toymaker's cutting mat. A tile is drawn round the origin, 80 units wide. */
import { at, createRng, range, type Vec, vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  darken,
  disc,
  fade,
  finish,
  type Grid,
  inset,
  lighten,
  line,
  linear,
  ORIGIN,
  type Pen,
  placed,
  radial,
  rect,
  rectAround,
  shadow,
  shape,
  shifted,
  type Size,
  sphere,
  star,
  wholeOf,
} from '@playloft/engine/stage';
import type { Tile } from '../board';

export const PALETTE = {
  mat: '#1d8f86',
  case: '#7b4423',
  loose: '#f2bd72',
  fixed: '#a9b4c8',
  start: '#3f8cf0',
  goal: '#f2555f',
  gold: '#ffd23f',
};
export const TILE_UNITS = 80;
export const HEADINGS: Vec[] = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

export function drawMat(pen: Pen, size: Size): void {
  const { width, height } = size;
  const mat = inset(wholeOf(size), -10);
  box(
    pen,
    mat,
    0,
    radial(pen, centreOf(mat), Math.max(width, height) * 0.7, [
      lighten(PALETTE.mat, 0.12),
      darken(PALETTE.mat, 0.35),
    ]),
  );
  for (let x = 0; x < width; x += 20)
    box(pen, rect(x, -10, 1, height + 20), 0, fade('#ffffff', x % 100 ? 0.07 : 0.18));
  for (let y = 0; y < height; y += 20)
    box(pen, rect(-10, y, width + 20, 1), 0, fade('#ffffff', y % 100 ? 0.07 : 0.18));
  placed(pen, { x: width - 150, y: height - 22, angle: -0.12 }, () => {
    shape(pen, 'M2-1h138v12H2l-20-6z', fade('#04211f', 0.3));
    shape(pen, 'M0-6h124v12H0z', '#ffc233');
    shape(pen, 'M0-6L-20 0 0 6z', '#f6dfb8');
    shape(pen, 'M-13-2L-20 0l7 2z', '#2a1b3d');
    shape(pen, 'M124-6h9q5 6 0 12h-9z', '#ff8fa3');
  });
}

export function drawCase(pen: Pen, grid: Grid, cells: number): void {
  const frame = inset(grid.area, -13);
  box(pen, shifted(frame, 3, 8), 18, fade('#04211f', 0.4));
  box(pen, frame, 18, {
    fill: linear(pen, frame, centreOf(frame), [lighten(PALETTE.case, 0.25), PALETTE.case]),
    stroke: darken(PALETTE.case, 0.5),
    width: 2,
  });
  box(pen, inset(grid.area, -3), 10, darken(PALETTE.case, 0.62));
  for (const cell of range(cells))
    box(pen, inset(grid.cell(cell), 3), 8, darken(PALETTE.case, 0.5));
}

function traceGroove(pen: Pen, openings: readonly number[]): void {
  const [from = ORIGIN, to = ORIGIN] = openings.map((way) =>
    vec.scale(at(HEADINGS, way), TILE_UNITS / 2),
  );
  pen.beginPath();
  pen.moveTo(from.x, from.y);
  pen.quadraticCurveTo(0, 0, to.x, to.y);
}

export function drawTile(pen: Pen, { role, openings }: Pick<Tile, 'role' | 'openings'>): void {
  const color = PALETTE[role];
  const face = rectAround(ORIGIN, TILE_UNITS - 3);
  const rng = createRng(openings.reduce((seed, way) => 5 * seed + way, 1));
  box(
    pen,
    face,
    9,
    linear(pen, face, { x: 40, y: 40 }, [lighten(color, 0.3), color, darken(color, 0.08)]),
  );
  pen.save();
  pen.clip();
  for (const _ of range(role === 'loose' ? 9 : 0)) {
    const y = rng.range(-38, 38);
    line(
      pen,
      [
        { x: -40, y },
        { x: 40, y: y + rng.range(-5, 5) },
      ],
      fade('#9a5a1c', 0.13),
      rng.range(0.8, 2.4),
    );
  }
  box(pen, shifted(face, -1.5, -2), 9, { stroke: darken(color, 0.3), width: 3.5 });
  for (const [width, shade] of [
    [31, lighten(color, 0.5)],
    [27, darken(color, 0.68)],
    [17, darken(color, 0.55)],
  ] as const) {
    if (openings.length === 0) break;
    traceGroove(pen, openings);
    finish(pen, { stroke: shade, width });
  }
  pen.restore();
  if (role === 'goal') disc(pen, ORIGIN, 19, { fill: '#1c0a18', stroke: PALETTE.gold, width: 4 });
  if (role === 'start')
    disc(pen, ORIGIN, 19, { fill: darken(color, 0.55), stroke: '#ffffff', width: 3 });
  for (const corner of role === 'loose' ? [] : range(4)) {
    placed(pen, vec.fromAngle((corner + 0.5) * (Math.PI / 2), 41), () => {
      disc(pen, ORIGIN, 4.4, { fill: '#e9eef8', stroke: darken(color, 0.55), width: 1.2 });
      line(
        pen,
        [
          { x: -2, y: -2 },
          { x: 2, y: 2 },
        ],
        darken(color, 0.55),
        1.3,
      );
    });
  }
}

export function drawStar(pen: Pen): void {
  star(pen, ORIGIN, 15, {
    fill: linear(pen, { x: -8, y: -12 }, { x: 8, y: 12 }, ['#fff6b8', PALETTE.gold]),
    stroke: '#a8640a',
    width: 2,
  });
}

export function drawMarble(pen: Pen, spin: number): void {
  shadow(pen, { x: 3, y: 5 }, 18, 18, 0.55);
  sphere(pen, ORIGIN, 14.5, '#e8f4ff');
  placed(pen, { angle: spin }, () =>
    shape(pen, 'M-12-3C-4-12 2 2 12 3C4 12-2-1-12-3z', fade('#ff3d7f', 0.8)),
  );
  disc(pen, { x: -5, y: -6 }, 3, '#ffffff');
}
