/** Ivory tiles on jade backs. A face is drawn round the origin, 44 units wide and 56 high. */
import { at, PI, range, TAU, type Vec, vec } from '@playloft/engine/rules';
import {
  arc,
  box,
  centreOf,
  darken,
  disc,
  fade,
  inset,
  lighten,
  linear,
  ORIGIN,
  type Pen,
  placed,
  radial,
  type Rect,
  rectAround,
  shape,
  shifted,
  text,
  xy,
} from '@playloft/engine/stage';
import { partsOf, type Suit } from '../tiles';

export const FACE = rectAround(ORIGIN, 44, 56);
export const THICKNESS = 4.5;
export const PALETTE = {
  lacquer: '#8e1730',
  ivory: '#fffaeb',
  jade: '#1f9d6b',
  red: '#d81f3e',
  green: '#14824a',
  blue: '#1c4fb8',
  gold: '#f2b01e',
};

/** By count: how many marks stand in each row. */
const ROWS = ['1', '11', '12', '22', '212', '222', '232', '323', '333'];
/** The brush strokes of the numerals from one to nine. */
const NUMERALS = [
  'M-11 0H11',
  'M-7-5H7M-11 5H11',
  'M-9-7H9M-6 0H6M-11 7H11',
  'M-10-7H10V7H-10zM-3-7Q-3 0-7 2M3-7V1H7',
  'M-9-8H9M-1-8L-4 8M-8-1H6V8M-11 8H11',
  'M-1-10L1-7M-11-3H11M-4 2L-9 9M4 2L9 9',
  'M-11 0L11-4M-3-10V5Q-3 8 1 8H9',
  'M-4-7Q-4 3-11 8M3-8Q4 3 11 8',
  'M-10-3H4V5Q4 8 7 8H11V5M-3-10Q-2 3-10 9',
];
const TEN_THOUSAND = 'M-10-7H10M-2-7Q-2 3-9 9M-2-1H7Q7 9 2 9';
const DRAGONS = [
  'M-12-7H12L10 6H-10zM0-18V20',
  'M-10 18Q12 16 4 4T0-12Q6-18 12-12L6-8M-2-12L-8-18M-4-2L-12-2M7 9L13 7',
  'M-11-16H11V16H-11zM-5-10H5V10H-5z',
];
const SEASONS = [
  ['M0 14V0Q-14 0-13-12Q0-12 0 0Q0-16 13-15Q14-2 0-1', '#2fa84f'],
  [
    'M-7 0a7 7 0 1 0 14 0a7 7 0 1 0-14 0M0-11v-4M0 11v4M-11 0h-4M11 0h4M8-8l3-3M-8-8l-3-3M8 8l3 3M-8 8l-3 3',
    '#f08a00',
  ],
  ['M0 16V8L-11 9-9 3-15-5-7-4-6-10-3-7 0-16 3-7 6-10 7-4 15-5 9 3 11 9 0 8', '#d1481c'],
  ['M0-15V15M-13-7.5L13 7.5M-13 7.5L13-7.5M-4-12L0-8 4-12M-4 12L0 8 4 12', '#2b8fe0'],
] as const;

function drawMarks(count: number, paint: (spot: Vec, size: number, row: number) => void): void {
  const rows = at(ROWS, count - 1)
    .split('')
    .map(Number);
  const size = at([15, 9.6, 6.2], rows.length - 1);
  rows.forEach((marks, row) => {
    for (const place of range(marks))
      paint(
        xy(
          (place - (marks - 1) / 2) * (marks === 3 ? 12.6 : 19),
          (row - (rows.length - 1) / 2) * (rows.length === 2 ? 23 : 16),
        ),
        size,
        row,
      );
  });
}

const corner = (pen: Pen, words: string, color: string): void =>
  text(pen, words, xy(-15.5, -20.5), { size: 12, weight: 700, color });
const inkAt = (row: number, index: number): string =>
  at([PALETTE.blue, PALETTE.red, PALETTE.green], (row + index) % 3);

const PAINTERS: Record<Suit, (pen: Pen, index: number) => void> = {
  circles: (pen, index) =>
    drawMarks(index + 1, (spot, size, row) => {
      disc(pen, spot, size * 0.95, inkAt(row, index));
      disc(pen, spot, size * 0.5, { stroke: PALETTE.ivory, width: size * 0.22 });
    }),
  bamboo: (pen, index) =>
    drawMarks(index + 1, (spot, size, row) => {
      const color = index % 2 === 0 && row === 1 ? PALETTE.red : PALETTE.green;
      placed(pen, { ...spot, scale: size / 6 }, () => {
        shape(pen, 'M0-5V5', { stroke: color, width: 3.4 });
        shape(pen, 'M-2.2-5.6h4.4M-2.2 0h4.4M-2.2 5.6h4.4', {
          stroke: darken(color, 0.25),
          width: 1.7,
        });
      });
    }),
  characters(pen, index) {
    placed(pen, { x: 3, y: -11 }, () =>
      shape(pen, at(NUMERALS, index), { stroke: '#20203f', width: 2.8 }),
    );
    placed(pen, { x: 1, y: 13 }, () =>
      shape(pen, TEN_THOUSAND, { stroke: PALETTE.red, width: 2.8 }),
    );
    corner(pen, String(index + 1), PALETTE.blue);
  },
  wind(pen, index) {
    placed(pen, { angle: (index * TAU) / 4 }, () => shape(pen, 'M0-21L7-12H-7z', PALETTE.red));
    disc(pen, ORIGIN, 13.5, PALETTE.blue);
    // oxlint-disable-next-line words/translated -- painted on the tiles, as on a real set
    text(pen, at('NESW', index), ORIGIN, { size: 19, weight: 700, color: PALETTE.ivory });
  },
  dragon: (pen, index) =>
    shape(pen, at(DRAGONS, index), {
      stroke: at([PALETTE.red, PALETTE.green, PALETTE.blue], index),
      width: index === 2 ? 2.6 : 4.4,
    }),
  flower(pen, index) {
    const petals = 5 + index;
    box(pen, inset(FACE, 3.5), 4, '#ffe3ee');
    shape(pen, 'M0 0Q-2 12 1 22M0 16Q8 16 11 9', { stroke: PALETTE.green, width: 2.6 });
    for (const petal of range(petals))
      disc(
        pen,
        vec.add(xy(0, -6), vec.fromAngle((petal * TAU) / petals, 9)),
        6.4 - index * 0.6,
        at(['#f0508a', '#a259e6', '#ff8a3d', '#e0244a'], index),
      );
    disc(pen, xy(0, -6), 5, PALETTE.gold);
  },
  season(pen, index) {
    const [outline, color] = at(SEASONS, index);
    box(pen, inset(FACE, 3.5), 4, { fill: '#fff1b8', stroke: PALETTE.gold, width: 1.5 });
    shape(pen, outline, { fill: index === 3 ? undefined : color, stroke: color, width: 2.4 });
  },
};

/** In large print a numbered suit shows its number, over a small first tile. */
const LARGE_PRINT: Partial<Record<Suit, string>> = {
  circles: '#1a4fc0',
  bamboo: '#12703a',
  characters: '#c01830',
};

/** Its thickness and shadow fall to the lower right. */
export function drawTile(pen: Pen, face: number, isLarge = false): void {
  const { suit, index } = partsOf(face);
  box(pen, shifted(inset(FACE, -1), THICKNESS + 2, THICKNESS + 2), 8, fade('#1d0510', 0.3));
  box(pen, shifted(FACE, THICKNESS, THICKNESS), 6, {
    fill: PALETTE.jade,
    stroke: darken(PALETTE.jade, 0.5),
    width: 0.7,
  });
  box(pen, shifted(FACE, THICKNESS / 2, THICKNESS / 2), 6, '#d8c79e');
  box(pen, inset(FACE, 0.4), 6, {
    fill: linear(pen, FACE, xy(22, 28), ['#ffffff', PALETTE.ivory, '#f1e4c3']),
    stroke: '#a8956a',
    width: 0.8,
  });
  const color = LARGE_PRINT[suit];
  if (!isLarge || !color) return PAINTERS[suit](pen, index);
  text(pen, String(index + 1), xy(0, -10), { size: 38, weight: 700, color });
  placed(pen, { y: 16, scale: 0.42 }, () => PAINTERS[suit](pen, 0));
}

/** Red lacquer, with a pattern of waves. */
export function drawLacquer(pen: Pen, area: Rect): void {
  const radius = Math.min(area.width, area.height) / 10;
  box(
    pen,
    area,
    0,
    radial(pen, centreOf(area), Math.max(area.width, area.height) * 0.7, [
      lighten(PALETTE.lacquer, 0.12),
      darken(PALETTE.lacquer, 0.6),
    ]),
  );
  for (const row of range(Math.ceil(area.height / radius) + 1)) {
    for (const column of range(Math.ceil(area.width / radius / 2) + 1)) {
      const centre = xy(area.x + (2 * column + (row % 2)) * radius, area.y + row * radius);
      for (const share of [1, 0.7, 0.4])
        arc(pen, centre, radius * share, [PI, TAU], {
          stroke: fade(PALETTE.gold, 0.09),
          width: 1.5,
        });
    }
  }
}
