/** The fruit, the pests and the hedgehog. */
import { at, type Vec } from '@playloft/engine/rules';
import {
  darken,
  disc,
  glow,
  lighten,
  ORIGIN,
  oval,
  type Pen,
  placed,
  shape,
  star,
  xy,
} from '@playloft/engine/stage';
import { cardsOf } from '../../kits/arcade/view/cards';
import { drawEye, drawLimb, INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import { type BasketId, basketOf } from '../baskets';
import type { Drop } from '../drops';

export const DROP_COLORS: Record<Drop['kind'], string> = {
  apple: '#f5392f',
  pear: '#c9dc35',
  cherry: '#d41858',
  plum: '#8b4fe0',
  orange: '#ff941f',
  golden: '#ffd21f',
  worm: '#8a6a3c',
  spider: '#43385e',
  icicle: '#bdeeff',
  wasp: '#ffcf1f',
  clock: '#ffffff',
};
const APPLE = 'M0-9C10-17 19-7 15 5S5 16 0 14C-5 16-11 17-15 5S-10-17 0-9z';
const OUTLINES: Partial<Record<Drop['kind'], string>> = {
  pear: 'M0-14C8-14 6-5 11 1C17 11 9 17 0 17S-17 11-11 1C-6-5-8-14 0-14z',
  cherry: 'M-8-1a8 8 0 1 0 .1 0zM9 1a8 8 0 1 0 .1 0z',
  plum: 'M0-12C16-16 16 12 0 17C-16 12-16-16 0-12z',
  orange: 'M0-13a14.5 14 0 1 0 .1 0z',
};

function drawSpider(pen: Pen): void {
  mirrored(pen, () =>
    shape(pen, 'M8-5Q18-16 22-6M9-1Q21-7 24 4M9 3Q19 2 20 13M7 7Q14 9 13 18', {
      stroke: INK,
      width: 2.2,
    }),
  );
  disc(pen, ORIGIN, 13, lit(pen, DROP_COLORS.spider, 13));
  for (const x of [-5, 5]) drawEye(pen, { x, y: 0 }, 4, { x: 0, y: 1 });
  shape(pen, 'M-4 7L-2.5 12-1 7zM4 7L2.5 12 1 7z', '#ffffff');
}

function drawWasp(pen: Pen): void {
  mirrored(pen, () => shape(pen, 'M5-3Q20-22 25-10Q24 0 6 1z', outlined('#dff4ff', 1.1)));
  shape(pen, 'M-3-17L0-25 3-17z', INK);
  oval(pen, xy(0, -5), 10, 14, lit(pen, DROP_COLORS.wasp, 14, 1.4));
  shape(pen, 'M-7-13H7M-9-6H9', { stroke: INK, width: 3.4 });
  disc(pen, xy(0, 9), 9, lit(pen, DROP_COLORS.wasp, 14, 1.4));
  for (const x of [-4, 4]) drawEye(pen, xy(x, 10), 3.2, xy(0, 1));
  shape(pen, 'M-8 4L0 8 8 4', { stroke: INK, width: 1.8 });
}

function drawClock(pen: Pen): void {
  shape(pen, 'M0 0Q4 14-1 24', { stroke: '#2f8f3f', width: 2.6 });
  star(
    pen,
    ORIGIN,
    19,
    { fill: '#ffffff', stroke: '#7f9cc9', width: 1 },
    { points: 16, waist: 0.7 },
  );
  shape(pen, 'M0-9V0L6 4', { stroke: '#3a6fd8', width: 2.6 });
}

/** About 32 units across. */
export function drawDrop(pen: Pen, kind: Drop['kind']): void {
  const skin = lit(pen, DROP_COLORS[kind], 16, 1.4);
  if (kind === 'spider') return drawSpider(pen);
  if (kind === 'wasp') return drawWasp(pen);
  if (kind === 'clock') return drawClock(pen);
  if (kind === 'icicle')
    return shape(pen, 'M-13-20H13L9-2 6-8 1 22-5-6-9 1z', {
      stroke: '#2a7fc0',
      width: 1.8,
      fill: '#d3f3ff',
    });
  if (kind === 'golden') glow(pen, ORIGIN, 27, '#fff3b0', 1);
  shape(pen, kind === 'cherry' ? 'M-8 0Q-6-11 2-16Q8-8 9 2' : 'M0-8Q-1-14 2-18', {
    stroke: '#5a3a1c',
    width: 2.2,
  });
  shape(pen, OUTLINES[kind] ?? APPLE, skin);
  if (kind !== 'worm') {
    shape(pen, 'M2-15Q7-23 15-18Q10-10 2-15z', outlined('#4fc44a', 1));
    if (kind === 'golden') star(pen, { x: 1, y: 3 }, 7, '#fffbe6');
    return oval(
      pen,
      { x: kind === 'cherry' ? -11 : -7, y: kind === 'cherry' || kind === 'pear' ? 4 : -2 },
      2,
      3.4,
      '#ffffffb0',
    );
  }
  for (const [x, y] of [
    [-7, 6],
    [4, 1],
    [-6, -4],
  ] as const)
    disc(pen, { x, y }, 3.6, '#4a3420');
  drawLimb(
    pen,
    [
      { x: 4, y: 1 },
      { x: 12, y: -3 },
      { x: 13, y: -12 },
    ],
    '#ff9ac0',
    6,
  );
  disc(pen, { x: 14, y: -15 }, 5.5, outlined('#ff9ac0', 1));
  for (const x of [12, 16.5]) drawEye(pen, { x, y: -16 }, 2);
}

/** Flies to the right. `flap` swings between -1 and 1. */
export function drawCrow(pen: Pen, flap: number): void {
  const feathers = lit(pen, '#3d3a66', 22, 1.4);
  shape(pen, 'M17-9L34-2 17 2z', outlined('#ffb02e', 1.2));
  shape(pen, 'M-32-8L-14-4Q-2-8 4-11Q22-18 21-2Q14 14-12 8L-32 6-26 0z', feathers);
  placed(pen, { scale: { x: 1, y: flap } }, () =>
    shape(pen, 'M6 0Q6-20-10-30L-11-22-17-22-14-14-19-11-10 0z', feathers),
  );
  drawEye(pen, { x: 13, y: -7 }, 3.6, { x: 1, y: 0 });
}

export interface HedgehogPose {
  stride: number;
  gaze: Vec;
  dazed: boolean;
  basket: readonly Drop['kind'][];
  carrying?: BasketId;
}

const WEAVE = 'M-34-55Q0-49 34-55M-24-62L-20-46M-12-61L-10-45M0-61V-45M12-61L10-45M24-62L20-46';
const WARES: Record<BasketId, { color: string; lines: string }> = {
  wicker: { color: '#e8a850', lines: WEAVE },
  tub: { color: '#4fa3e8', lines: 'M-35-57Q0-51 35-57M-33-51Q0-45 33-51' },
  punnet: { color: '#ff6f9c', lines: 'M-26-62L-16-46-8-61 0-45 8-61 16-46 26-62' },
  helmet: { color: '#b9c3d6', lines: 'M-30-61Q0-36 30-61' },
};

/** Stands on the origin, and holds the basket over its head. */
export function drawHedgehog(
  pen: Pen,
  { stride, gaze, dazed, basket, carrying = 'wicker' }: HedgehogPose,
): void {
  const fur = '#ffdcae';
  placed(pen, { y: -29 }, () =>
    star(pen, ORIGIN, 30, lit(pen, '#96603a', 30, 1.5), { points: 13, waist: 0.76 }),
  );
  mirrored(pen, (side) => {
    oval(pen, { x: 10, y: -2 - Math.max(0, 5 * stride * side) }, 7.5, 4, outlined('#e89a6b', 1.2));
    drawLimb(
      pen,
      [
        { x: 14, y: -20 },
        { x: 27, y: -32 },
        { x: 27, y: -48 },
      ],
      fur,
      5,
    );
    disc(pen, { x: 14, y: -39 }, 4.5, outlined('#ffb9a0', 1.2));
  });
  shape(pen, 'M0-36C8-46 21-38 19-24S12-3 0-3-17-10-19-24-8-46 0-36z', outlined(fur, 1.3));
  for (const x of [-7, 7]) {
    if (dazed) star(pen, { x, y: -28 }, 4.5, INK, { points: 4, waist: 0.3 });
    else drawEye(pen, { x, y: -28 }, 4.2, gaze);
    oval(pen, { x: 1.8 * x, y: -20 }, 3.5, 2.2, '#ff7b7b70');
  }
  oval(pen, { x: 0, y: -21 }, 3.4, 2.6, INK);
  shape(pen, dazed ? 'M-4-12Q0-17 4-12z' : 'M-5-16Q0-8 5-16z', outlined('#e0456f', 1));
  const { color, lines } = WARES[carrying];
  const { width } = basketOf(carrying);
  oval(pen, { x: 0, y: -66 }, 39 * width, 5, outlined(darken(color, 0.5), 1.4));
  basket.forEach((kind, place) =>
    placed(
      pen,
      { x: at([0, -15, 15, -26, 26], place), y: -69, angle: place - 2, scale: 0.72 },
      () => drawDrop(pen, kind),
    ),
  );
  placed(pen, { scale: xy(width, 1) }, () => {
    shape(pen, 'M-38-64Q0-58 38-64L31-47Q0-42-31-47z', lit(pen, color, 34, 1.5, { x: 0, y: -56 }));
    shape(pen, lines, { stroke: darken(color, 0.3), width: 1.2 });
    shape(pen, 'M-39-65Q0-58 39-65', { stroke: lighten(color, 0.45), width: 4 });
  });
}

export const drawBasketCard = cardsOf(WARES, (pen, carrying) =>
  placed(pen, { y: 40, scale: 0.92 }, () =>
    drawHedgehog(pen, {
      stride: 0,
      gaze: ORIGIN,
      dazed: false,
      basket: ['apple', 'pear'],
      carrying,
    }),
  ),
);
