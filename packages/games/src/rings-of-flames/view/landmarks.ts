/** What stands on each land's skyline. Each has its top at the origin and its foot 200 below. */
import { range } from '@playloft/engine/rules';
import {
  blend,
  box,
  darken,
  downward,
  fade,
  glow,
  lighten,
  ORIGIN,
  oval,
  type Pen,
  placed,
  rect,
  shape,
  xy,
} from '@playloft/engine/stage';
import { drawCloud, drawTree } from '../../kits/arcade/view/scenery';
import { PALETTE } from './palette';

/** `active` ones, about half, carry the land's special sight. */
export type Landmark = (pen: Pen, color: string, active: boolean) => void;

const HEIGHT = rect(0, 0, 0, 200);
const FROND = 'M0 0Q22-22 48 4Q36-2 34 3Q26-6 22 0Q14-6 0 0z';
const CONE =
  'M-18 0H18Q30 50 62 96L72 104Q105 160 150 200H-150Q-100 150-66 100L-58 96Q-30 52-18 0z';
const SHADED_FLANK = 'M6 0H18Q30 50 62 96L72 104Q105 160 150 200H34L44 140L20 104L24 60z';
const LAVA_FLOWS = 'M-10 2Q-12 30-24 52T-40 120M2 2Q6 34-2 60T6 150M11 2Q20 36 34 62T58 130';

/** Its crater is at the origin, and its foot 200 units below. */
export function drawVolcano(pen: Pen, color: string, active: boolean): void {
  const slope = rect(0, 0, 0, 200);
  shape(pen, CONE, downward(pen, slope, [color, blend(color, PALETTE.ember, 0.22)]));
  shape(pen, SHADED_FLANK, fade(PALETTE.rock, 0.28));
  if (!active) return;
  glow(pen, ORIGIN, 46, PALETTE.ember, 0.6);
  const molten = downward(pen, slope, [
    PALETTE.flame,
    [0.25, PALETTE.ember],
    [0.8, fade(PALETTE.ember, 0)],
  ]);
  shape(pen, LAVA_FLOWS, { stroke: molten, width: 3.5 });
  oval(pen, xy(0, 1), 18, 4, PALETTE.flame);
}

export const drawMesa: Landmark = (pen, color, active) => {
  const stone = downward(pen, HEIGHT, [lighten(color, 0.15), darken(color, 0.12)]);
  shape(pen, 'M-40 4L-32 0H30L38 8L42 60L50 66L54 118L120 200H-118L-56 122L-52 70L-44 62z', stone);
  shape(pen, 'M16 0H30L38 8L42 60L50 66L54 118L120 200H50L28 122L26 70L18 60z', darken(color, 0.2));
  const strata = 'M-39 26H38M-41 38H10M-50 84H48M-20 98H51M-66 140H66M-90 170H20';
  shape(pen, strata, { stroke: fade('#ffe9c4', 0.22), width: 4 });
  if (!active) return;
  const cactus = 'M-72 200V132M-72 172Q-86 172-86 150M-72 162Q-59 162-59 144';
  shape(pen, cactus, { stroke: blend(color, '#1f7a4a', 0.7), width: 8 });
};

export const drawIcePeak: Landmark = (pen, color, active) => {
  const slope = downward(pen, HEIGHT, [lighten(color, 0.15), color]);
  shape(pen, 'M0 0L34 58L52 48L140 200H-140L-62 84L-44 90z', slope);
  shape(pen, 'M0 0L34 58L52 48L72 84L50 74L36 92L16 66L0 88L-14 62L-37 76z', lighten(color, 0.8));
  shape(pen, 'M0 0L34 58L52 48L140 200H24L34 130L8 84L12 44z', fade('#0b1e52', 0.3));
  for (const x of active ? [-70, -42, 58] : [20])
    drawTree(pen, { x, y: 186, scale: xy(0.55, 0.8) }, darken(color, 0.25), 'fir');
};

function drawPalm(pen: Pen, color: string): void {
  shape(pen, 'M0 0Q14 90 2 200', { stroke: darken(color, 0.25), width: 7 });
  for (const side of [-1, 1])
    for (const angle of [-0.75, -0.05, 0.6])
      placed(pen, { scale: xy(side * 1.15, 1.3) }, () =>
        placed(pen, { angle }, () => shape(pen, FROND, lighten(color, 0.1 - 0.08 * side))),
      );
}

export const drawRuin: Landmark = (pen, color, active) => {
  const stone = blend(color, '#d8cf94', 0.4);
  if (active) {
    for (const tier of range(6)) {
      const half = 22 + 15 * tier;
      box(pen, rect(-half, 33 * tier, 2 * half, 35), 2, stone);
      box(pen, rect(half - 14, 33 * tier, 14, 35), 0, darken(stone, 0.2));
      box(pen, rect(-half - 2, 33 * tier, 2 * half + 4, 5), 2, lighten(color, 0.15));
    }
    shape(pen, 'M-10 33H10L22 200H-22z', lighten(stone, 0.2));
    box(pen, rect(-7, 12, 14, 21), [7, 7, 0, 0], darken(color, 0.5));
  } else {
    placed(pen, { x: -26, y: 10 }, () => drawPalm(pen, color));
    placed(pen, { x: 38, y: 58 }, () => drawPalm(pen, color));
  }
  for (const x of [-90, -35, 30, 90])
    drawCloud(pen, { x, y: 188, scale: xy(1.1, 1.3 + x / 400) }, darken(color, 0.08));
};

export const drawShrine: Landmark = (pen, color, active) => {
  const marble = lighten(color, 0.7);
  shape(pen, 'M-58 84H58L44 116L24 128L6 172L-16 134L-42 118z', darken(color, 0.12));
  shape(pen, 'M22 84H58L44 116L24 128L6 172z', darken(color, 0.25));
  box(pen, rect(-60, 76, 120, 11), 5, marble);
  for (const x of active ? [-38, -16, 6, 28] : [-24, -4, 16]) {
    box(pen, rect(x, 30, 10, 47), 0, marble);
    box(pen, rect(x + 7, 30, 3, 47), 0, color);
  }
  const roof = active ? 'M-48 32V25L0 0L48 25V32z' : 'M-30 32Q-30 4 1 0Q32 4 32 32z';
  shape(pen, roof, { fill: blend(color, '#ffd45e', 0.7), stroke: marble, width: 3 });
  for (const x of [-62, 0, 66]) drawCloud(pen, { x, y: 190, scale: 1.25 }, lighten(color, 0.6));
};

export const drawSeaStack: Landmark = (pen, color, active) => {
  const cliff = downward(pen, HEIGHT, [lighten(color, 0.15), darken(color, 0.2)]);
  shape(pen, 'M-26 70H22L34 104L30 128L58 150L80 200H-74L-52 160L-44 112L-32 100z', cliff);
  shape(pen, 'M8 70H22L34 104L30 128L58 150L80 200H24L10 140L16 104z', darken(color, 0.3));
  if (!active) return;
  shape(pen, 'M-12 71L-7 16H7L12 71z', lighten(color, 0.7));
  shape(pen, 'M-8 28H8L9 39H-9zM-10 50H10L11 61H-11z', blend(color, '#e8404f', 0.7));
  glow(pen, xy(0, 9), 50, '#fff2a8', 0.7);
  box(pen, rect(-6, 3, 12, 12), 1, '#fff6c9');
  shape(pen, 'M-10 4L0-7L10 4zM-11 14H11V18H-11z', darken(color, 0.4));
};
