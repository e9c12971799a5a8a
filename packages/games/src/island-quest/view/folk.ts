/** Pip and her foes. Each stands a little below the origin, on a tile of 48 units. */
import type { Vec } from '@playloft/engine/rules';
import { oval, type Pen, placed, xy } from '@playloft/engine/stage';
import { dots, drawLayers, ellipse, type Layer, slab } from '../../kits/arcade/view/layers';
import { INK, outlined } from '../../kits/arcade/view/toon';
import { t } from '../messages';
import type { Breed, Hero } from '../state';

const SCARVES: Record<Hero, string> = {
  pip: '#e8403a',
  reed: '#35c875',
  boulder: '#5f8ff0',
  ember: '#ffb020',
};

export function drawPuffin(pen: Pen, hero: Hero, facing: Vec, stride: number): void {
  placed(pen, { scale: xy(facing.x < 0 ? -1 : 1, 1) }, () => {
    for (const side of [-1, 1])
      oval(
        pen,
        xy(6 * side + 3 * side * stride, 14 - 2 * Math.max(0, side * stride)),
        6,
        3.4,
        outlined('#ff8a1f', 1.2),
      );
    placed(pen, { y: -2 * Math.abs(stride) }, () => {
      const isAway = facing.y < -0.6;
      drawLayers(pen, [
        [ellipse(0, -2, 14, 16), '#2f2b4f'],
        [ellipse(0, -22, 14, 13), '#2f2b4f'],
      ]);
      if (!isAway)
        drawLayers(pen, [
          [ellipse(3, 2, 9, 11), '#ffffff'],
          [ellipse(4, -21, 10, 9), '#ffffff'],
          ['M10-27Q25-24 24-17Q18-12 10-14z', '#ff6a2a'],
          ['M12-26V-14', '#ffd23f', 2.4],
          ['M4-23h.1', INK, 4.6],
        ]);
      drawLayers(pen, [['M-13-13Q0-7 13-12V-8Q0-2-9-7L-18 1L-20-6z', SCARVES[hero]]]);
    });
  });
}

export function drawHeroPortrait(pen: Pen, value: string): void {
  const hero = (['reed', 'boulder', 'ember'] as const).find((one) => one === value) ?? 'pip';
  placed(pen, { y: 16, scale: 1.7 }, () => drawPuffin(pen, hero, xy(1, 0), 0));
}

export function drawSword(pen: Pen): void {
  drawLayers(pen, [
    ['M20-4H46L55 0L46 4H20z', '#f3f7ff'],
    [slab(17, -9, 4, 18) + slab(8, -2.5, 9, 5), '#ffc431'],
  ]);
}

const glare = (y: number, apart: number): Layer[] => [
  [dots(4.6, [-apart, y], [apart, y]), '#ffffff'],
  [`M${-apart} ${y + 1}h.1M${apart} ${y + 1}h.1`, INK, 4],
  [`M${-apart - 5} ${y - 7}l9 4M${apart + 5} ${y - 7}l-9 4`, INK, 2],
];

export const FOE_ART: Record<Breed, readonly Layer[]> = {
  jelly: [
    ['M-17 12Q-20-18 0-18T17 12q-4 5-8.5 0t-8.5 0t-8.5 0t-8.5 0', '#c76fe8'],
    ...glare(-3, 6),
  ],
  crab: [
    ['M-12 6L-21 14M12 6L21 14M-8 9L-13 17M8 9L13 17', '#b02a2a', 3],
    [
      'M-15-4Q-30-8-24-22L-20-14L-15-21Q-11-12-15-4M15-4Q30-8 24-22L20-14L15-21Q11-12 15-4',
      '#ff6a4f',
    ],
    [ellipse(0, 2, 17, 11), '#f0503a'],
    ...glare(-5, 6),
  ],
  puffer: [
    [
      'M0-24L6-14L17-18L15-6L25-2L15 5L18 16L6 13L0 22L-6 13L-18 16L-15 5L-25-2L-15-6L-17-18L-6-14z',
      '#e8a020',
    ],
    [ellipse(0, -1, 16), '#ffd94f'],
    ...glare(-5, 7),
    [ellipse(0, 7, 4), '#a8402a'],
  ],
  bat: [
    ['M0-8Q-14-26-28-10Q-22-8-20 0Q-14-5-10 3L0-2L10 3Q14-5 20 0Q22-8 28-10Q14-26 0-8', '#6a55b0'],
    ['M-9-12L-9-24L-2-17H2L9-24V-12Q10 4 0 4T-9-12', '#4a3a8a'],
    ...glare(-9, 4.6),
  ],
  golem: [
    [slab(-27, -10, 11, 24) + slab(16, -10, 11, 24), '#7f8aa3'],
    ['M-17 17L-19-20L-8-27H11L19-18L17 17z', '#9aa5bd'],
    ['M-18-20L-8-27H11L14-22Q0-14-18-20', '#5fbf5a'],
    ...glare(-7, 7),
    ['M-6 7H6', INK, 2.4],
  ],
  guardian: [
    [
      'M-30 22Q-52 30-46 8T-28 4M30 22Q52 30 46 8T28 4M-14 26Q-20 42-32 36M14 26Q20 42 32 36',
      '#7a3fb5',
      10,
    ],
    ['M-32 24Q-44-44 0-44T32 24Q0 34-32 24', '#9a5fd9'],
    ['M-20-38L-24-58L-10-48L0-62L10-48L24-58L20-38z', '#ffd04a'],
    [dots(10, [-13, -6], [13, -6]), '#ffffff'],
    ['M-11-4h.1M11-4h.1', INK, 9],
    ['M-24-20L-4-12M24-20L4-12M-8 15Q0 9 8 15', INK, 3.4],
  ],
};

export const TOOL_ART: readonly (readonly [name: string, use: string, layers: readonly Layer[]])[] =
  [
    [
      t('Sickle'),
      t('Swing to cut brambles'),
      [
        ['M-10 14L-2 2', '#a8703a', 5],
        ['M-4 2Q16 4 12-10Q8-18-6-13Q8-12 6-4Q4 0-2-2z', '#e6edfa'],
      ],
    ],
    [
      t('Flippers'),
      t('Now you can swim streams'),
      [['M-8-13H-3L1 13H-14zM4-13H9L15 13H2z', '#2fc0e8']],
    ],
    [
      t('Mallet'),
      t('Swing to break boulders'),
      [
        [slab(-2.5, -6, 5, 21), '#a8703a'],
        [slab(-13, -15, 26, 12), '#d9a05a'],
      ],
    ],
  ];
