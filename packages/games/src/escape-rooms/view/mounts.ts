/** What each clue is set in: a picture of 150 by 120 round the origin, in a carved frame. */
import { range } from '@playloft/engine/rules';
import {
  box,
  clipped,
  downward,
  inset,
  ORIGIN,
  type Pen,
  placed,
  radial,
  rectAround,
  shifted,
  xy,
} from '@playloft/engine/stage';
import { dots, drawLayers, ellipse, type Layer, slab } from '../../kits/arcade/view/layers';
import { lit } from '../../kits/arcade/view/toon';
import type { Code } from '../state';

export const CLUE = rectAround(ORIGIN, 150, 120);

const repeated = (count: number, piece: (index: number) => string): string =>
  range(count).map(piece).join('');
const planks = (color: string): Layer => [
  repeated(7, (plank) => `M${22 * plank - 66}-60V60`),
  color,
  1,
];
const shelves = (count: number, first: number, gap: number): Layer => [
  repeated(count, (shelf) => slab(-76, first + gap * shelf, 152, 3.5)),
  '#a8703a',
];
const DRAPES = 'M-76-61H-44Q-50-20-68-4L-64 61H-76zM76-61H44Q50-20 68-4L64 61H76z';

const MOUNTS: Record<Code, { wash: readonly string[]; scenery: readonly Layer[] }> = {
  colours: {
    wash: ['#2a1848', '#6a2f5a'],
    scenery: [
      ['M-50 50V-20Q0-78 50-20V50z', '#43265f'],
      [DRAPES, '#b02a4a'],
      [slab(-76, 50, 152, 11), '#f0e2c8'],
    ],
  },
  count: { wash: ['#f6dfb8', '#e8c48a'], scenery: [planks('#d9b278'), shelves(4, -29, 27)] },
  arrows: {
    wash: ['#b8f0ff', '#3fa8e0'],
    scenery: [
      [
        'M-64 56q-9-14 0-26t-1-24M-56 56q8-10 1-20M62 56q9-16 0-28t3-22M28 56q-5-7 0-13',
        '#2f9a6a',
        3.4,
      ],
      ['M-76 61V50Q-40 42 0 51T76 47V61z', '#f3dc9e'],
      [ellipse(-22, 53, 8, 5) + ellipse(46, 52, 6, 4), '#c9a0c0'],
      ['M-76-50q10-5 19 0t19 0t19 0t19 0t19 0t19 0t19 0t19 0', '#ffffff', 1.6],
      [dots(2, [-44, -38], [16, -42], [66, -30]), '#e8fbff'],
    ],
  },
  clock: {
    wash: ['#1f6a5a', '#12423f'],
    scenery: [
      ['M-56 50Q-78 0-56-50M56 50Q78 0 56-50', '#7fcf8a', 1.6],
      [
        repeated(
          6,
          (leaf) => ellipse(-66, 18 * leaf - 45, 5, 3) + ellipse(66, 18 * leaf - 45, 5, 3),
        ),
        '#5fb872',
      ],
      [ellipse(0, 0, 58), '#d9a53a'],
    ],
  },
  cipher: {
    wash: ['#c9955a', '#a8703a'],
    scenery: [
      [
        repeated(6, (card) => slab(69 * (card % 2) - 65, 36 * Math.floor(card / 2) - 52, 62, 32)),
        '#fffaf0',
      ],
      [
        repeated(6, (card) => ellipse(69 * (card % 2) - 31, 36 * Math.floor(card / 2) - 51, 2.4)),
        '#e8452f',
      ],
    ],
  },
  sums: {
    wash: ['#2f5a4f', '#1f4038'],
    scenery: [
      ['M20-40q20-8 44 2M30 10q14 6 36-2', '#3f6f62', 9],
      [slab(-76, 54, 152, 7), '#a8703a'],
      [slab(30, 50, 16, 4), '#ffffff'],
      [slab(50, 47, 18, 7), '#e87f9f'],
    ],
  },
  dark: {
    wash: ['#0f0b24', '#1f1840'],
    scenery: [
      [
        'M-76-60L-34-46M-76-60L-44-28M-76-60L-64-16M-52-52Q-60-50-58-42Q-68-44-69-35M-40-48Q-52-44-48-32Q-62-34-66-22',
        '#6a6490',
        0.8,
      ],
      ['M0-60V-34M-76 36H76M-30 36V60M36 36V60', '#2f2858', 1.4],
    ],
  },
  threads: {
    wash: ['#fff3dc', '#f6e4c4'],
    scenery: [
      [repeated(15, (row) => `M-76 ${8 * row - 56}H76`), '#ecd8b4', 0.7],
      [slab(-76, -61, 30, 122) + slab(49, -61, 28, 122), '#f6c8d4'],
    ],
  },
  series: {
    wash: ['#dcecf8', '#a8c8e8'],
    scenery: [
      [
        repeated(15, (step) =>
          slab(
            28 * (step % 5) - 69,
            34 * Math.floor(step / 5) - 52 + 2 * (step % 5),
            26,
            34 - 2 * (step % 5),
          ),
        ),
        '#fffaf0',
      ],
    ],
  },
  gaps: {
    wash: ['#8a4f2f', '#5f3420'],
    scenery: [
      planks('#5a3018'),
      [
        repeated(9, (hole) =>
          slab(44.7 * (hole % 3) - 64, 34.7 * Math.floor(hole / 3) - 51, 39, 32),
        ),
        '#7a1f3a',
      ],
    ],
  },
  voyage: {
    wash: ['#8fdcf0', '#4fb4e0'],
    scenery: [
      [
        'M-56-18q3-3 6 0t6 0M-22 19q3-3 6 0t6 0M-22-18q3-3 6 0t6 0M-56 19q3-3 6 0t6 0',
        '#ffffff',
        1.2,
      ],
      ['M40-61H76V61H40L43 40L39 12L43-20z', '#f6e4bd'],
    ],
  },
  scales: { wash: ['#ffe9c4', '#f6c98f'], scenery: [planks('#f0cf9a'), shelves(3, -21, 38)] },
  belts: {
    wash: ['#8a94b4', '#5a6488'],
    scenery: [
      ['M-76 0H76M0-60V60', '#4a5274', 1],
      [dots(2, [-66, -50], [66, -50], [-66, 50], [66, 50], [-8, 0], [8, 0]), '#c4cce0'],
    ],
  },
};

/** `paint` adds the clue itself. */
export function drawMounted(pen: Pen, code: Code, paint: () => void): void {
  const { wash, scenery } = MOUNTS[code];
  const frame = inset(CLUE, -8);
  drawLayers(pen, [
    ['M-44-66L0-92L44-66', '#6a4414', 1.6],
    [dots(3, [0, -92]), '#ffd04a'],
  ]);
  box(pen, shifted(frame, 3, 6), 8, '#0a041840');
  box(pen, frame, 7, lit(pen, '#e0a83a', 110, 1.6));
  box(pen, inset(CLUE, -4), 4, { stroke: '#8a5a1c', width: 1.6, dash: [0.1, 4] });
  clipped(pen, CLUE, 3, () => {
    box(pen, CLUE, 0, downward(pen, CLUE, wash));
    drawLayers(pen, scenery);
    box(pen, CLUE, 0, radial(pen, xy(-14, -12), 120, [[0.5, '#1a0a3000'], '#1a0a3038']));
    paint();
  });
  box(pen, CLUE, 3, { stroke: '#6a4414', width: 1.4 });
  for (const corner of [xy(1, 1), xy(-1, 1), xy(1, -1), xy(-1, -1)])
    placed(pen, { scale: corner }, () =>
      drawLayers(pen, [
        ['M85 70V48Q76 50 77 58Q70 54 71 62Q64 61 63 70z', '#ffd86a'],
        [dots(2.4, [79, 64]), '#b02a4a'],
      ]),
    );
}
