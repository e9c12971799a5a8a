/** A torchlit castle floor, with the board cut into one great slab. */
import { at, range, type Vec } from '@playloft/engine/rules';
import {
  blend,
  box,
  centreOf,
  darken,
  disc,
  glow,
  inset,
  line,
  linear,
  ORIGIN,
  type Pen,
  placed,
  radial,
  type Rect,
  rect,
  shadow,
  shape,
  shifted,
  star,
  xy,
} from '@playloft/engine/stage';
import { sprinkle } from '../../kits/arcade/view/scenery';
import { lit, outlined } from '../../kits/arcade/view/toon';
import { MILLS, placeOf, POINTS } from '../board';

export const LIVERIES = ['#e5383b', '#2f7df0'] as const;
const STONE = '#e6d5b3';
const IVY = 'M0 9C-12 2-11-6-5-5L0-11 5-5C11-6 12 2 0 9z';

export function pointIn(slab: Rect, point: number): Vec {
  const [{ x, y }, middle] = [placeOf(point), centreOf(slab)];
  return xy(middle.x + (x * slab.width) / 7.3, middle.y + (y * slab.width) / 7.3);
}

/** A helmet on a round shield, of radius 20. Red's is gold with a plume, and blue's steel with horns. */
export function drawKnight(pen: Pen, side: number): void {
  const livery = at(LIVERIES, side);
  const metal = side === 0 ? '#ffcf4d' : '#dbe4f0';
  shadow(pen, xy(2, 5), 22, 20, 0.5);
  disc(pen, xy(0, 3), 18.5, darken(livery, 0.5));
  disc(pen, ORIGIN, 18.5, lit(pen, livery, 19, 1.2));
  disc(pen, ORIGIN, 16, { stroke: metal, width: 1.3 });
  const crest =
    side === 0
      ? 'M-1-11q-1-11 12-9q-4 2-3 5q-5-1-5 4z'
      : 'M-8-7q-9-3-8-13q4 6 11 8zM8-7q9-3 8-13q-4 6-11 8z';
  shape(pen, crest, outlined('#fff6e8', 0.9));
  shape(pen, 'M-10 9v-11q0-11 10-11t10 11v11l-10 4z', lit(pen, metal, 15, 1.1));
  shape(pen, 'M-8-4h16v5.5h-6.3v9h-3.4v-9h-6.3z', '#231a33');
  for (const x of [-4.2, 4.2]) disc(pen, xy(x, -1.2), 1.5, '#ffffff');
}

export function drawBrazier(pen: Pen): void {
  shadow(pen, xy(4, 6), 30, 28, 0.5);
  disc(pen, ORIGIN, 22, lit(pen, '#4a4660', 22, 2));
  disc(pen, ORIGIN, 16, radial(pen, ORIGIN, 16, ['#ffb02e', '#b8321f', '#3a1410']));
}

export function drawFlame(pen: Pen, timeMs: number): void {
  glow(pen, ORIGIN, 62 + 5 * Math.sin(timeMs / 170), '#ff9d3a', 0.4);
  ['#ff6a2b', '#ffb02e', '#fff3b0'].forEach((color, layer) => {
    const sway = Math.sin(timeMs / (130 + 40 * layer) + layer);
    const size = 1.25 - 0.35 * layer;
    placed(pen, { y: 6, angle: 0.12 * sway, scale: xy(size, size * (1 + 0.1 * sway)) }, () =>
      shape(
        pen,
        'M1-28c1 9 11 13 11 21a12 9 0 0 1-24 0c0-5 3-7 5-11 1 2 2 3 3 3 0-5 1-9 5-13z',
        color,
      ),
    );
  });
}

export function drawFloor(pen: Pen, area: Rect): void {
  box(pen, area, 0, '#262a45');
  for (const row of range(Math.ceil(area.height / 44))) {
    for (const column of range(Math.ceil(area.width / 70) + 1)) {
      const flag = rect(area.x + 70 * column - 35 * (row % 2), area.y + 44 * row, 67, 41);
      const color = blend('#55618a', '#6f6a8f', ((row * 7 + column * 5) % 6) / 5);
      box(
        pen,
        flag,
        6,
        linear(pen, flag, xy(flag.x + 30, flag.y + 41), [color, darken(color, 0.22)]),
      );
      line(pen, [xy(flag.x + 6, flag.y + 1.5), xy(flag.x + 58, flag.y + 1.5)], '#ffffff1e', 1.5);
    }
  }
  box(
    pen,
    area,
    0,
    radial(pen, centreOf(area), Math.max(area.width, area.height) * 0.7, [
      '#0c0a2400',
      '#0c0a24a0',
    ]),
  );
}

function drawIvy(pen: Pen, corner: Vec, angle: number): void {
  placed(pen, { ...corner, angle }, () => {
    for (const leaf of range(11)) {
      const along = 11 * (leaf >> 1);
      const place = leaf % 2 ? xy(along, 2 * Math.sin(leaf)) : xy(2 * Math.sin(leaf), along);
      placed(pen, { ...place, angle: leaf * 1.7, scale: 0.95 - leaf * 0.04 }, () =>
        shape(pen, IVY, outlined(leaf % 3 ? '#4fa84a' : '#7cc957', 0.9)),
      );
    }
  });
}

export function drawSlabBoard(pen: Pen, slab: Rect): void {
  box(pen, shifted(inset(slab, -2), 4, 9), 14, '#0c0a2480');
  box(pen, shifted(slab, 0, 5), 12, darken(STONE, 0.45));
  box(
    pen,
    slab,
    12,
    linear(pen, slab, xy(slab.x + slab.width, slab.y + slab.height), ['#f6ebd2', STONE, '#c9b38c']),
  );
  sprinkle(inset(slab, 8), 160, (spot, roll) =>
    disc(pen, spot, 0.5 + 1.4 * roll * roll, '#7a623c26'),
  );
  for (const [shift, color, width] of [
    [1.5, '#fffaeb', 6],
    [0, '#7d6644', 5],
  ] as const) {
    placed(pen, { x: shift / 2, y: shift }, () => {
      for (const mill of MILLS)
        line(
          pen,
          mill.map((point) => pointIn(slab, point)),
          color,
          width,
        );
      for (const point of POINTS) disc(pen, pointIn(slab, point), 9, color);
    });
  }
  for (const point of POINTS) disc(pen, pointIn(slab, point), 6, '#57442a');
  star(
    pen,
    centreOf(slab),
    slab.width / 12,
    { fill: '#cdb68a', stroke: '#9a8158', width: 1.5 },
    { points: 8, waist: 0.55 },
  );
  disc(pen, centreOf(slab), slab.width / 40, '#9a8158');
  drawIvy(pen, slab, 0);
  drawIvy(pen, xy(slab.x + slab.width, slab.y + slab.height), Math.PI);
}
