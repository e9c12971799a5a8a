import { at, range } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  downward,
  glow,
  lighten,
  type Pen,
  polygon,
  type Rect,
  rect,
  star,
  xy,
} from '@playloft/engine/stage';
import { sprinkle } from '../../kits/arcade/view/scenery';

export type Night = readonly [top: string, horizon: string];

/** The night changes every six songs. */
const NIGHTS: readonly Night[] = [
  ['#15154f', '#6a48b8'],
  ['#0c2450', '#2a86a8'],
  ['#2a1045', '#b8467f'],
  ['#101a38', '#2f7f6b'],
];

export function nightOf(level: number): Night {
  return at(NIGHTS, Math.floor((level - 1) / 6));
}

export function drawTown(pen: Pen, area: Rect, ridge: number, night: Night): void {
  const { width, height } = area;
  box(pen, area, 0, downward(pen, area, night));
  sprinkle(rect(0, 0, width, ridge * 0.7), 70, (spot, roll) =>
    star(pen, spot, 1.2 + 2.4 * roll, '#ffffff70', { points: 4 }),
  );
  const moon = xy(width - 72, 96);
  glow(pen, moon, 150, '#fff3c9', 0.3);
  disc(pen, moon, 44, '#fff6d9');
  for (const [x, y, radius] of [
    [-14, -10, 9],
    [15, 12, 12],
    [-12, 22, 5],
  ] as const)
    disc(pen, xy(moon.x + x, moon.y + y), radius, '#c9b88a50');

  for (const [shade, span, tall] of [
    [0.25, 58, 190],
    [0.52, 74, 110],
  ] as const) {
    for (const house of range(Math.ceil(width / span) + 1)) {
      const [x, top] = [
        house * span - 20,
        ridge - tall * (0.55 + 0.45 * ((house * 0.618 + shade) % 1)),
      ];
      const color = darken(night[1], shade);
      box(pen, rect(x + 10, top - 26, 9, 26), 1, color);
      polygon(
        pen,
        [
          xy(x - 3, top),
          xy(x + span / 2 - 3, top - 26),
          xy(x + span - 3, top),
          xy(x + span - 7, top),
          xy(x + span - 7, height),
          xy(x + 1, height),
          xy(x + 1, top),
        ],
        color,
      );
      for (const pane of range(6).filter((one) => (one * 7 + house * 3) % 5 < 2))
        box(
          pen,
          rect(x + 12 + (pane % 2) * 22, top + 10 + (pane >> 1) * 26, 10, 14),
          [5, 5, 1, 1],
          '#ffd76b70',
        );
    }
  }
  box(pen, rect(0, ridge - 4, width + 20, height), 0, '#6b2a3f');
  for (const row of [1, 0]) {
    for (const slate of range(Math.ceil(width / 28) + 2))
      box(pen, rect(slate * 28 - 14 * row - 8, ridge - 4 + row * 16, 27, 21), [2, 2, 12, 12], {
        fill: lighten('#b8485a', ((slate * 7) % 3) * 0.06),
        stroke: '#5a1f35',
        width: 1.5,
      });
  }
}
