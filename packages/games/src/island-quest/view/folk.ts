/** Pip and her foes. Each stands a little below the origin, on a tile of 48 units. */
import type { Vec } from '@playloft/engine/rules';
import { oval, type Pen, placed, xy } from '@playloft/engine/stage';
import { dots, drawLayers, ellipse, type Layer, slab } from '../../kits/arcade/view/layers';
import { INK, outlined } from '../../kits/arcade/view/toon';
import { t } from '../messages';
import type { Breed, Guise, Hero } from '../state';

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

export const SHELL: readonly Layer[] = [
  ['M-22 14Q-28-18-4-24L20-30L18-8Q24 4 14 14z', '#f3c9a0'],
  ['M-20-6Q0 4 18-8M-12-20Q2-12 19-19', '#c9805a', 2.4],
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
  urchin: [
    [
      'M0-25V23M-24-1H24M-17-18L17 16M17-18L-17 16M-9-23L9 21M9-23L-9 21M-22-10L22 8M22-10L-22 8',
      '#3a2a6a',
      3,
    ],
    [ellipse(0, -1, 14), '#6a4ac9'],
    ...glare(-2, 6),
  ],
  hermit: [
    ...SHELL,
    ['M-10 12L-16 20M0 14V21M10 12L16 20', '#d9452f', 3],
    [ellipse(0, 7, 13, 9) + dots(6, [-19, 8], [19, 8]), '#ff7a4f'],
    ...glare(3, 6),
  ],
  wisp: [
    ['M0-30Q4-18 13-12Q22 10 0 14Q-22 10-13-12Q-12-6-7-8Q-8-20 0-30', '#6ff0e0'],
    [ellipse(0, 3, 9), '#e6fffb'],
    ...glare(0, 5),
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

/** The octopus's crown and scowl, which all the guardians share. */
const MAJESTY = FOE_ART.guardian.slice(2);

export const GUISE_ART: Record<Guise, readonly Layer[]> = {
  octopus: FOE_ART.guardian,
  crab: [
    ['M-28 14L-50 26L-54 40M28 14L50 26L54 40M-18 24L-30 42M18 24L30 42', '#a82a2a', 7],
    [
      'M-34-6Q-72-10-60-48L-50-30L-38-46Q-28-24-34-6M34-6Q72-10 60-48L50-30L38-46Q28-24 34-6',
      '#ff7a55',
    ],
    ['M-42 6Q-40-42 0-42T42 6Q30 30 0 30T-42 6', '#ee4a38'],
    ...MAJESTY,
  ],
  jelly: [
    ['M-28 20q-10 14 0 26M-10 24q8 12-2 26M10 24q-8 12 2 26M28 20q10 14 0 26', '#ffb8e8', 6],
    ['M-44 20Q-48-44 0-44T44 20q-11 12-22 0q-11 12-22 0q-11 12-22 0q-11 12-22 0', '#f078c8'],
    [dots(4, [-30, -18], [31, -14], [-33, 4]), '#ffe0f6'],
    ...MAJESTY,
  ],
  angler: [
    ['M-36 0L-62-20L-56 2L-62 22zM36 0L62-20L56 2L62 22z', '#2a8f9f'],
    ['M8-44Q34-84 50-52', '#1f5f78', 3.4],
    [ellipse(50, -46, 9), '#fff27a'],
    [ellipse(0, -4, 42, 39), '#2f6f95'],
    ...MAJESTY,
    ['M-27 12Q0 42 27 12z', '#241a3f'],
    ['M-24 12l6 10 5-10 6 12 7-12 7 12 6-12 5 10 6-10z', '#ffffff'],
  ],
  kraken: [
    [
      'M-30 10Q-70 6-60-26Q-54-38-46-30M30 10Q70 6 60-26Q54-38 46-30M-24 24Q-44 50-60 32M24 24Q44 50 60 32M-6 26Q-14 50-2 52',
      '#1f7a62',
      11,
    ],
    ['M-34 24Q-48-46 0-46T34 24Q0 36-34 24', '#2fae88'],
    [dots(3, [-60, -12], [60, -12], [-44, 38], [44, 38]), '#d0ffe8'],
    ...MAJESTY,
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
