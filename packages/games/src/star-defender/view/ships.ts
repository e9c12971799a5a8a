/** Every craft, drawn round the origin. Most are a stack of half outlines, mirrored. */
import {
  darken,
  disc,
  fade,
  glow,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  shape,
  star,
  xy,
} from '@playloft/engine/stage';
import { cardsOf } from '../../kits/arcade/view/cards';
import { drawEye, INK, lit, mirrored } from '../../kits/arcade/view/toon';
import { drawHeart } from '../../kits/gauges/view/gauges';
import type { Kind } from '../enemies';
import type { Craft, Gift, Weapon } from '../state';

type Parts = readonly (readonly [outline: string, color: string])[];

interface Looks {
  parts: Parts;
  eyes: readonly [x: number, y: number, radius: number];
  scale?: number;
}

export const PALETTE = {
  hull: '#e9f1ff',
  trim: '#2f9bff',
  shot: '#ff4f9a',
  gold: '#ffd23f',
  steel: '#8d93c8',
};
export const GIFT_COLORS: Record<Gift, string> = {
  pulse: '#4cd4ff',
  spread: '#ffb02e',
  lance: '#6dff9e',
  heart: '#ff4d6d',
  nova: '#c79bff',
};

const ROUND = 'M0-12A12 12 0 0 1 0 12';
const LOOKS: Record<Exclude<Kind, 'rock'>, Looks> = {
  drone: {
    parts: [
      ['M6-4L18-10Q21 2 13 11L6 5z', '#1fa98a'],
      [ROUND, '#5cf0a6'],
    ],
    eyes: [0, 1, 6],
  },
  wasp: {
    parts: [
      ['M4-2Q14-20 22-13Q22-2 6 3z', '#bfe9ff'],
      ['M0 8H4L0 21', '#ff7043'],
      ['M0-16Q10-14 10 0T0 13', '#ffc21f'],
      ['M0-11H7.5L9-7H0', '#3b2a5c'],
    ],
    eyes: [4.2, 2, 3.6],
  },
  manta: {
    parts: [
      ['M0-24L2-8H0', '#2566d8'],
      ['M0-12Q12-12 26-6Q18 0 17 10Q10 8 8 17L4 12H0', '#38a8ff'],
      ['M12-7L20-5L14 1z', '#c9f3ff'],
    ],
    eyes: [5, 4, 3.6],
  },
  beetle: {
    parts: [
      ['M14-14L29-18L24-6L31 2L22 6L26 18L12 12z', '#5a2a8a'],
      ['M5 16L13 20L8 32L3 24z', '#ffd23f'],
      ['M0 4Q15 4 13 16Q9 24 0 24', '#7a3bc4'],
      ['M0-25Q23-23 21 2Q12 10 0 6', '#d24dff'],
    ],
    eyes: [6, 14, 4.2],
  },
  orb: {
    parts: [
      ['M0-28L6-17L20-20L17-6L28 0L17 6L20 20L6 17L0 28', '#8d93c8'],
      ['M0-19A19 19 0 0 1 0 19', '#ff5d5d'],
    ],
    eyes: [0, 0, 10],
  },
  crab: {
    scale: 2,
    parts: [
      ['M16-10L33-19L28-6L36-4L22 4z', '#a8281c'],
      ['M14 6Q34 4 33 20Q31 30 24 32L26 21L18 28Q12 18 14 6z', '#ff8a3d'],
      ['M0-19Q26-20 26 0Q22 16 0 17', '#f04a32'],
      ['M0-14L10-13L14-6H0', '#ffd9a8'],
    ],
    eyes: [8, 4, 5],
  },
  squid: {
    scale: 2,
    parts: [
      ['M12 8Q30 8 30 28Q22 18 10 18z', '#b8329a'],
      ['M2 12H11Q18 24 9 35Q9 24 2 22z', '#e055c0'],
      ['M0-34L24-14L14-10z', '#8a2ad6'],
      ['M0-28Q18-16 19 4Q16 17 0 17', '#ff7ad9'],
    ],
    eyes: [8, 4, 5.5],
  },
  hornet: {
    scale: 2,
    parts: [
      ['M8-6Q24-34 38-20Q36-4 12 2z', '#bfe9ff'],
      ['M10 2Q30-2 34 10Q24 18 10 10z', '#8fcfff'],
      ['M0 18H7L0 36', '#ff4f5e'],
      ['M0-28Q17-24 17 0T0 24', '#ffb01f'],
      ['M0-21H12L15-14H0M0-9H16V-4H0', '#3b2a5c'],
    ],
    eyes: [7, 8, 5],
  },
  queen: {
    scale: 2.1,
    parts: [
      ['M12-8L38-22L33-2L40 16L26 10L24 30L12 14z', '#4a2a9a'],
      ['M0-36L6-24L15-32L16-14H0', '#ffd23f'],
      ['M0-19Q24-19 23 2Q16 22 0 28', '#19c2b0'],
      ['M0 14H9L6 20L3 17L0 21', '#ffffff'],
    ],
    eyes: [0, -1, 10],
  },
};

const WINGS: Record<Craft, Parts> = {
  kestrel: [
    ['M15-10h3v18h-3z', PALETTE.steel],
    ['M4-4L23 10V17L4 12z', PALETTE.trim],
  ],
  moth: [
    ['M5 4Q22 6 19 19L5 13z', '#e0761f'],
    ['M5-6Q26-20 24 0Q18 8 5 6z', GIFT_COLORS.spread],
  ],
  needle: [['M10-26L14-2 17 18 6 12z', '#2fd67a']],
  bulwark: [
    ['M5-6H16V12H5z', PALETTE.steel],
    ['M14-12H21L25-4V16H14z', '#a36bf5'],
  ],
};

const FUSELAGE: Parts = [
  ['M2 12H8L7 19H2z', PALETTE.steel],
  ['M0-25Q8-14 8 4L6 14H0', PALETTE.hull],
  ['M0-16Q4.5-11 4-4H0', '#2b3f9e'],
];

function drawParts(pen: Pen, parts: Parts): void {
  for (const [outline, color] of parts)
    mirrored(pen, (side) =>
      shape(pen, outline, lit(pen, side > 0 ? darken(color, 0.08) : color, 24, 1.3)),
    );
}

export function drawPlayer(pen: Pen, craft: Craft = 'kestrel'): void {
  drawParts(pen, [...WINGS[craft], ...FUSELAGE]);
  glow(pen, ORIGIN, 11, '#4cf0ff', 1);
  disc(pen, ORIGIN, 3.5, { fill: '#ffffff', stroke: '#0aa8d6', width: 1.3 });
}

export function drawExhaust(pen: Pen, length: number): void {
  mirrored(pen, () =>
    placed(pen, { x: 4.6, y: 18, scale: xy(1, length) }, () => {
      shape(pen, 'M-3.5 0Q-3 10 0 18Q3 10 3.5 0z', '#ff9d3d');
      shape(pen, 'M-2 0L0 10L2 0z', '#fff6c4');
    }),
  );
}

export function drawEnemy(pen: Pen, kind: Kind): void {
  if (kind === 'rock') {
    shape(pen, 'M-8-19L9-20L20-7L18 11L4 21L-14 17L-21 1z', lit(pen, '#a8907f', 20));
    for (const [x, y, radius] of [
      [-7, -6, 5],
      [8, 5, 4],
      [-4, 11, 2.5],
    ] as const)
      disc(pen, xy(x, y), radius, '#6f5a5c');
    return;
  }
  const { parts, eyes, scale = 1 } = LOOKS[kind];
  const [x, y, radius] = eyes;
  placed(pen, { scale }, () => {
    drawParts(pen, parts);
    for (const side of x === 0 ? [0] : [-1, 1]) {
      drawEye(pen, xy(side * x, y), radius, xy(0, 0.8));
      if (side !== 0)
        line(
          pen,
          [
            xy(side * (x + radius), y - radius * 1.2),
            xy(side * (x - radius * 0.8), y - radius * 0.55),
          ],
          INK,
          radius * 0.45,
        );
    }
  });
}

export function drawBolt(pen: Pen, weapon: Weapon): void {
  const length = { pulse: 9, spread: 6, lance: 20 }[weapon];
  oval(pen, ORIGIN, 5.5, length + 3, fade(GIFT_COLORS[weapon], 0.35));
  oval(pen, ORIGIN, 3, length, GIFT_COLORS[weapon]);
  oval(pen, xy(0, -1), 1.4, length - 2, '#ffffff');
}

export function drawShot(pen: Pen): void {
  glow(pen, ORIGIN, 13, PALETTE.shot, 0.9);
  disc(pen, ORIGIN, 5, { fill: '#ffffff', stroke: PALETTE.shot, width: 2.6 });
}

const EMBLEMS: Partial<Record<Gift, string>> = {
  pulse: 'M-5-1L0-6L5-1M-5 6L0 1L5 6',
  spread: 'M0 6V-7M-2 5L-7-4M2 5L7-4',
  lance: 'M0 8V-8M-4-3L0-8L4-3',
};

export function drawGift(pen: Pen, gift: Gift): void {
  const emblem = EMBLEMS[gift];
  glow(pen, ORIGIN, 24, GIFT_COLORS[gift], 0.8);
  disc(pen, ORIGIN, 13, { fill: INK, stroke: GIFT_COLORS[gift], width: 2.6 });
  if (emblem) shape(pen, emblem, { stroke: '#ffffff', width: 2.6 });
  else if (gift === 'heart') drawHeart(pen);
  else star(pen, ORIGIN, 10, '#ffffff', { points: 8, waist: 0.45 });
}

export const drawCraftCard = cardsOf(WINGS, (pen, craft) =>
  placed(pen, { y: 5, scale: 1.7 }, () => drawPlayer(pen, craft)),
);
