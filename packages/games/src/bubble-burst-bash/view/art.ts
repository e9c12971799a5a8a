/** The palette, the bubbles, the dragon and his sky. */
import { at, type Vec } from '@playloft/engine/rules';
import {
  arc,
  box,
  darken,
  disc,
  downward,
  glow,
  lighten,
  ORIGIN,
  oval,
  type Pen,
  placed,
  radial,
  type Rect,
  rect,
  shadow,
  shape,
  sphere,
  star,
} from '@playloft/engine/stage';
import { HEART } from '../../kits/gauges/view/gauges';
import { drawCloud, drawHills, drawTree, sprinkle } from '../../kits/arcade/view/scenery';
import { drawEye, INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import type { Bubble } from '../board';

export const PALETTE = {
  dusk: '#5a2ea6',
  rose: '#e8419a',
  peach: '#ffb877',
  meadow: '#5b3aa0',
  dragon: '#4fd6a8',
  brass: '#ffc445',
};
export const BUBBLE_COLORS = ['#ff4466', '#2fa8ff', '#ffc928', '#3ed160', '#b266ff', '#ff8a2b'];
/** One for each colour, for players who cannot tell the colours apart. */
const EMBLEMS = [
  HEART,
  'M0-10C9 1 8 9 0 9S-9 1 0-10z',
  'M0-10L3-3.5 10-3 4.5 2 6 9 0 5-6 9-4.5 2-10-3-3-3.5z',
  'M-8 8C-10-5-2-9 8-8C9 2 5 10-8 8z',
  'M3-9A9 9 0 1 0 9 3A7 7 0 0 1 3-9z',
  'M0-10L8 0 0 10-8 0z',
];
const BOLT = 'M4-15L-9 3H-1L-4 15 9-4H1z';

/** Bubbles are drawn at this radius. */
export const BUBBLE_RADIUS = 20;

export function colorOf({ color }: Bubble): string {
  return color === null ? '#fff1c9' : at(BUBBLE_COLORS, color);
}

function drawFilling(pen: Pen, bubble: Bubble): void {
  if (bubble.color !== null) {
    const color = colorOf(bubble);
    const stops = [lighten(color, 0.6), [0.5, color], [0.85, color], darken(color, 0.25)] as const;
    disc(pen, ORIGIN, 19.5, radial(pen, ORIGIN, 19.5, stops, { x: -7, y: -8 }));
    placed(pen, { x: 0.5, y: 1.5, scale: 0.9 }, () =>
      shape(pen, at(EMBLEMS, bubble.color), darken(color, 0.42)),
    );
  } else if (bubble.kind === 'rainbow') {
    BUBBLE_COLORS.forEach((color, band) => disc(pen, ORIGIN, 19.5 - 2.6 * band, color));
    star(pen, ORIGIN, 11, '#ffffff');
  } else if (bubble.kind === 'lightning') {
    sphere(pen, ORIGIN, 19.5, '#2b3a9c');
    shape(pen, BOLT, { fill: '#fff36b', stroke: '#ffffff', width: 1.2 });
  } else {
    sphere(pen, ORIGIN, 19.5, '#3a3352');
    star(pen, ORIGIN, 14, '#ff5a36', { points: 8, waist: 0.6 });
    star(pen, ORIGIN, 8, '#ffe45e', { points: 8, waist: 0.6 });
  }
}

export function drawBubble(pen: Pen, bubble: Bubble): void {
  if (bubble.kind === 'stone') {
    shape(pen, 'M-8-18L9-17 19-5 16 11 3 19-13 14-19-2z', lit(pen, '#948da8', 19));
    shape(pen, 'M-8-17L-4-5-18-2M-4-5L7 3 18-5M7 3L3 18', { stroke: '#5c5573', width: 1.2 });
    return;
  }
  drawFilling(pen, bubble);
  arc(pen, ORIGIN, 16.5, [0.2, 1.4], { stroke: '#ffffff55', width: 2 });
  placed(pen, { x: -8, y: -11, angle: -0.6 }, () => oval(pen, ORIGIN, 5.5, 2.8, '#ffffffd0'));
  if (bubble.kind !== 'ice') return;
  shape(pen, 'M0-20L18-10V10L0 20-18 10V-10z', { fill: '#d9f6ff90', stroke: '#ffffff', width: 2 });
  shape(pen, 'M-12 2L2-12M-6 8L10-8', { stroke: '#ffffffc0', width: 2 });
}

/** Points up from the origin, and holds a bubble there. */
export function drawCannon(pen: Pen): void {
  shape(pen, 'M-20 8L-15-42H15L20 8z', lit(pen, '#7c5cf0', 26, 2));
  box(pen, rect(-20, -50, 40, 12), 6, lit(pen, PALETTE.brass, 20, 2, { x: 0, y: -44 }));
  disc(pen, ORIGIN, 28, lit(pen, PALETTE.brass, 28, 2));
  disc(pen, ORIGIN, 22, INK);
}

/** About 90 units tall, facing right. `gaze` is where he looks. */
export function drawDragon(pen: Pen, gaze: Vec, worried = false): void {
  const skin = lit(pen, PALETTE.dragon, 44, 2);
  shadow(pen, { x: 0, y: 42 }, 36, 7);
  shape(pen, 'M-12 36Q-44 42-46 12Q-34 26-14 20z', skin);
  shape(pen, 'M-12 12Q-22-14-44-10Q-37-3-39 4Q-30 3-29 13Q-21 9-12 18z', outlined('#ff8fc7', 2));
  oval(pen, { x: 0, y: 21 }, 20, 21, skin);
  oval(pen, { x: 4, y: 25 }, 12, 14, '#fff1c9');
  mirrored(pen, () => {
    oval(pen, { x: 12, y: 40 }, 9, 5, skin);
    shape(pen, 'M8-32Q11-46 20-48Q19-38 20-27z', outlined(PALETTE.brass, 2));
  });
  shape(pen, 'M-26-12C-26-42 24-42 26-18C42-14 38 8 12 8C-12 10-26 4-26-12z', skin);
  drawEye(pen, { x: -6, y: -18 }, 7, gaze);
  drawEye(pen, { x: 13, y: -20 }, 6.2, gaze);
  oval(pen, { x: -14, y: -4 }, 5, 3, '#ff7ba980');
  disc(pen, { x: 28, y: -9 }, 1.5, INK);
  shape(pen, worried ? 'M4 2Q12-4 20 2z' : 'M1-4Q11 10 22-3Q11 0 1-4z', outlined('#c22f62', 1.6));
  shape(pen, 'M14 14Q30 8 32 15T16 23', skin);
}

export function drawSky(pen: Pen, area: Rect): void {
  const { x, y, width, height } = area;
  box(
    pen,
    area,
    0,
    downward(pen, area, [PALETTE.dusk, [0.55, PALETTE.rose], [0.9, PALETTE.peach]]),
  );
  sprinkle(rect(x, y, width, height * 0.5), 46, (spot, roll) =>
    star(pen, spot, 1.5 + 3 * roll, '#ffffff90', { points: 4, waist: 0.3 }),
  );
  glow(pen, { x: width * 0.14, y: height * 0.74 }, 150, '#fff1c9', 0.9);
  sprinkle(rect(x, height * 0.2, width, height * 0.5), 9, (spot, roll) =>
    drawCloud(pen, { ...spot, scale: 0.7 + roll, opacity: 0.25 }, '#ffd9ec'),
  );
  drawHills(pen, rect(x, height * 0.74, width, height * 0.3), '#b04aa8', 46);
  drawHills(pen, rect(x, height * 0.86, width, height * 0.2), PALETTE.meadow, 16, 1);
  for (const share of [0.03, 0.12, 0.85, 0.94]) {
    drawTree(
      pen,
      { x: width * share, y: height * 0.93, scale: width / 800 + share * 0.2 },
      '#7a45c9',
      'fir',
    );
  }
}
