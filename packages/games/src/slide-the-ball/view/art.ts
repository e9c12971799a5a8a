/** The case, its tiles and the marble. A tile is drawn round the origin, 80 units wide. */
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
  rectAround,
  shadow,
  shape,
  shifted,
  sphere,
  star,
} from '@playloft/engine/stage';
import { type Tile, WAYS } from '../board';

export const PALETTE = {
  turntable: '#6f7a96',
  tunnel: '#9d68e8',
  dial: '#3ddc97',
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

export function drawCase(pen: Pen, grid: Grid, cells: number, color: string): void {
  const frame = inset(grid.area, -13);
  box(pen, shifted(frame, 3, 8), 18, fade('#04211f', 0.4));
  box(pen, frame, 18, {
    fill: linear(pen, frame, centreOf(frame), [lighten(color, 0.25), color]),
    stroke: darken(color, 0.5),
    width: 2,
  });
  box(pen, inset(grid.area, -3), 10, darken(color, 0.62));
  for (const cell of range(cells)) box(pen, inset(grid.cell(cell), 3), 8, darken(color, 0.5));
}

function traceGroove(pen: Pen, openings: readonly number[]): void {
  const [from = ORIGIN, to = ORIGIN] = openings.map((way) =>
    vec.scale(at(HEADINGS, way), TILE_UNITS / 2),
  );
  pen.beginPath();
  pen.moveTo(from.x, from.y);
  pen.quadraticCurveTo(0, 0, to.x, to.y);
}

function drawGroove(pen: Pen, openings: readonly number[], color: string): void {
  if (openings.length === 0) return;
  traceGroove(pen, openings);
  finish(pen, { stroke: lighten(color, 0.5), width: 31 });
  finish(pen, { stroke: darken(color, 0.68), width: 27 });
  finish(pen, { stroke: darken(color, 0.55), width: 17 });
}

/** The part of a turntable that turns. */
export function drawDial(pen: Pen, openings: readonly number[]): void {
  pen.save();
  disc(pen, ORIGIN, 37, radial(pen, ORIGIN, 37, [lighten(PALETTE.dial, 0.4), PALETTE.dial]));
  pen.clip();
  drawGroove(pen, openings, PALETTE.dial);
  pen.restore();
  disc(pen, ORIGIN, 37, { stroke: darken(PALETTE.dial, 0.6), width: 2 });
  for (const corner of WAYS) {
    placed(pen, { angle: (corner + 0.5) * (Math.PI / 2) }, () =>
      shape(pen, 'M-7-29Q0-31 6-29.5M2-33.5l5 4-5.5 3', {
        stroke: darken(PALETTE.dial, 0.6),
        width: 2,
      }),
    );
  }
}

function drawRail(pen: Pen, line: number): void {
  placed(pen, { angle: (line * Math.PI) / 2 }, () => {
    for (const x of [-27, 27])
      placed(pen, { x }, () =>
        shape(pen, 'M0-35l7.5 11h-15zM0 35l7.5-11h-15z', {
          fill: '#e0245e',
          stroke: '#ffffff',
          width: 1.6,
        }),
      );
  });
}

/** `stuff` is the colour of the world's loose tiles. */
export function drawTile(
  pen: Pen,
  { role, openings, rail }: Omit<Tile, 'id' | 'star'>,
  stuff: string,
): void {
  const color = role === 'loose' ? stuff : PALETTE[role];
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
      fade(darken(color, 0.4), 0.13),
      rng.range(0.8, 2.4),
    );
  }
  box(pen, shifted(face, -1.5, -2), 9, { stroke: darken(color, 0.3), width: 3.5 });
  if (role !== 'turntable') drawGroove(pen, openings, color);
  pen.restore();
  if (rail !== undefined) drawRail(pen, rail);
  if (role === 'tunnel') {
    disc(pen, ORIGIN, 24, {
      fill: radial(pen, ORIGIN, 24, ['#05020f', '#05020f', '#b13ce0']),
      stroke: '#f0dcff',
      width: 3.5,
    });
    shape(pen, 'M0 0a3 3 0 0 1 6 0a7 7 0 0 1-14 0a11 11 0 0 1 22 0a15 15 0 0 1-30 0', {
      stroke: '#f0b8ff',
      width: 2,
    });
  }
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
