/** What makes a lawn a garden, and is never in the snake's way. */
import { PI, vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  clipped,
  darken,
  disc,
  fade,
  glow,
  inset,
  lighten,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  type Rect,
  rectAround,
  shadow,
  shape,
  shifted,
  star,
  xy,
} from '@playloft/engine/stage';
import { spaced } from '../../kits/arcade/curves';
import { dots, drawLayers, ellipse, type Layer } from '../../kits/arcade/view/layers';
import { sprinkle } from '../../kits/arcade/view/scenery';
import { INK, mirrored, outlined } from '../../kits/arcade/view/toon';

const POT: readonly Layer[] = [
  [ellipse(0, 0, 19), '#d9693a'],
  [ellipse(0, 0, 14), '#5e3a20'],
  [dots(8, [-8, -6], [8, -6], [0, 8]), '#3fae4f'],
  [dots(5, [-7, -7], [8, -4], [-1, 7]), '#ff6fae'],
  [dots(1.8, [-7, -7], [8, -4], [-1, 7]), '#ffe14d'],
];

const WATERING_CAN: readonly Layer[] = [
  ['M-14-8q-22-6-16 10q3 8 16 6', '#7fb8c8', 4],
  ['M10 4L34-16', '#7fb8c8', 6],
  ['M29-23l10 12l4-10l-4-5z', '#ffd23f'],
  ['M-16-14h30l3 30h-36z', '#4fa8c8'],
  [ellipse(-1, -14, 15, 4), '#bfe9f5'],
];

const GNOME: readonly Layer[] = [
  [ellipse(-8, 27, 8, 4) + ellipse(8, 27, 8, 4), '#6b4019'],
  ['M-16 24q-2-24 16-24t16 24z', '#3f7fe8'],
  [ellipse(0, -5, 12, 10), '#ffd0a8'],
  ['M-12-3q12 6 24 0q0 17-12 23q-12-6-12-23z', '#ffffff'],
  ['M-14-9Q-6-24 5-40Q9-22 14-9q-14-5-28 0z', '#f0443c'],
  [ellipse(0, -2, 3.4), '#ff9d8a'],
  [dots(1, [-5, -6], [5, -6]), INK],
];

const BIRD_BATH: readonly Layer[] = [
  [ellipse(0, 0, 27), '#d5d2e0'],
  [ellipse(0, 0, 20), '#5fd0f0'],
  ['M-12 4q4-4 8 0t8 0', '#ffffff', 1.5],
  ['M-2-22l-13-3l9 9q4 9 14 5t6-15l6-2l-7-3q-10-4-15 9z', '#ff9a3c'],
  [ellipse(9, -27, 1), INK],
];

/** Ornaments stand in the borders of a wide stage. */
export function drawTerraces(pen: Pen, lawn: Rect): void {
  if (lawn.width < lawn.height) return;
  const ornaments = [
    [GNOME, -62, 228],
    [WATERING_CAN, -66, 312],
    [POT, lawn.width + 42, 36],
    [BIRD_BATH, lawn.width + 42, 176],
    [POT, lawn.width + 42, 316],
  ] as const;
  for (const [layers, x, y] of ornaments) {
    shadow(pen, xy(x + 4, y + 8), 36, 34, 0.5);
    placed(pen, { x, y }, () => drawLayers(pen, layers));
  }
}

/** Sunlight, the shade of a tree, and drifts of clover, daisies and petals. All lie flat. */
export function drawTurf(pen: Pen, lawn: Rect, leaf: string, blossom: string): void {
  clipped(pen, lawn, 3, () => {
    glow(pen, xy(lawn.width * 0.3, lawn.height * 0.25), 260, '#fffbc0', 0.4);
    sprinkle(lawn, 8, (drift, kind) =>
      sprinkle(rectAround(drift, 70, 56), 7 + Math.round(kind * 4), (spot, roll) =>
        placed(pen, { ...spot, angle: 6 * roll, scale: 0.8 + 0.5 * roll }, () => {
          if (kind < 0.4)
            return shape(pen, dots(2.8, [0, -3], [-2.8, 2], [2.8, 2]), fade(leaf, 0.38));
          star(pen, ORIGIN, 4.6, kind < 0.75 ? '#fffdf0' : blossom, { points: 7, waist: 0.55 });
          disc(pen, ORIGIN, 1.5, '#ffc21f');
        }),
      ),
    );
    for (const corner of [xy(lawn.width, 0), xy(0, lawn.height * 0.62)]) {
      sprinkle(rectAround(corner, 190), 34, (spot, roll) =>
        placed(pen, { ...spot, angle: 6 * roll }, () =>
          oval(pen, ORIGIN, 20, 10, fade(darken(leaf, 0.4), 0.07)),
        ),
      );
    }
    box(pen, shifted(inset(lawn, -6), 5, 6), 8, {
      stroke: fade(darken(leaf, 0.5), 0.2),
      width: 14,
    });
  });
  const edge = [
    xy(0, 0),
    xy(lawn.width, 0),
    xy(lawn.width, lawn.height),
    xy(0, lawn.height),
    xy(0, 0),
  ];
  for (const [index, spot] of spaced(edge, 23).entries()) {
    if (index % 7 > 3) continue;
    placed(pen, { ...spot, angle: index * 2.4, scale: 0.8 + (index % 3) / 6 }, () => {
      shape(
        pen,
        'M0 0q4-11 13-8q0 9-13 8zM0 0q-11-2-11 8q9 2 11-8z',
        outlined(lighten(leaf, 0.15), 0.8),
      );
      if (index % 2) return;
      star(pen, ORIGIN, 7, outlined(index % 3 ? blossom : '#ffffff', 0.7), {
        points: 5,
        waist: 0.72,
      });
      disc(pen, ORIGIN, 2.2, '#ffb02e');
    });
  }
}

export function drawButterflies(pen: Pen, lawn: Rect, timeMs: number): void {
  for (const [index, color] of ['#ffffff', '#8fd4ff'].entries()) {
    const turn = timeMs / 5200 + 2.6 * index + 0.7;
    const spot = vec.add(
      centreOf(lawn),
      xy(0.44 * lawn.width * Math.cos(turn), 0.44 * lawn.height * Math.sin(1.3 * turn)),
    );
    shadow(pen, vec.add(spot, xy(7, 14)), 7, 4, 0.2);
    placed(
      pen,
      { ...spot, angle: turn + PI, scale: xy(0.6 + 0.4 * Math.abs(Math.cos(timeMs / 130)), 1) },
      () => {
        mirrored(pen, () =>
          shape(pen, 'M0 0C2-12 14-10 10-1C13 8 3 10 0 2z', outlined(color, 0.8)),
        );
        line(pen, [xy(0, -4), xy(0, 5)], INK, 2);
      },
    );
  }
}
