/** The kittens and what threatens them, each drawn round the origin. */
import { at, range, TAU, type Vec } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  inset,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  type Rect,
  shadow,
  shape,
  sphere,
  xy,
} from '@playloft/engine/stage';
import { drawLayers, ellipse, type Layer } from '../../kits/arcade/view/layers';
import { sprinkle } from '../../kits/arcade/view/scenery';
import { drawEye, drawLimb, INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import { BALL_RADIUS } from '../state';
import { PIN_REACH } from '../stroke';
import { RAIN_SPEED } from '../threats';

export type Mood = 'worried' | 'glad' | 'hurt';

const COATS = ['#ffa53d', '#b8c0d8'];
const PENCIL = { stroke: INK, width: 1.8 };

export function drawKitten(pen: Pen, coat: number, mood: Mood, gaze: Vec = ORIGIN): void {
  const fur = at(COATS, coat % COATS.length);
  drawLimb(pen, [xy(18, 16), xy(29, 12), xy(31, 1)], fur, 6);
  mirrored(pen, () => {
    shape(pen, 'M6-21L21-31Q25-20 22-9z', outlined(fur, 2));
    shape(pen, 'M13-20L19-25L20-16z', '#ff9db5');
  });
  oval(pen, ORIGIN, 25, 24, lit(pen, fur, 26, 2));
  shape(pen, 'M0-22V-14M-7-21l1 6M7-21l-1 6', { stroke: darken(fur, 0.3), width: 2.6 });
  oval(pen, xy(0, 9), 11, 8, '#fff6e6');
  for (const side of [-1, 1]) {
    const eye = xy(10 * side, -3);
    if (mood === 'worried') drawEye(pen, eye, 6.2, gaze);
    else
      placed(pen, { ...eye, scale: xy(side, 1) }, () =>
        shape(pen, mood === 'glad' ? 'M-5 2q5-8 10 0' : 'M5-4L-4 0L5 4', { ...PENCIL, width: 2.4 }),
      );
  }
  mirrored(pen, () => {
    shape(pen, 'M15 6l14-2M15 10l12 3', { ...PENCIL, width: 1 });
    oval(pen, xy(10, 21), 6.5, 4, outlined('#fff6e6', 1.5));
  });
  shape(pen, 'M-3 4h6l-3 4z', outlined('#ff7b9c', 1));
  if (mood === 'hurt') oval(pen, xy(0, 13), 4, 3.5, '#a3203c');
  else shape(pen, 'M-6 10q3 4 6-1q3 5 6 1', { ...PENCIL, width: 1.4 });
}

export function drawBee(pen: Pen, flap = 0): void {
  for (const x of [-3, 2])
    oval(pen, xy(x, -9 + flap), 3.5, 5.5, { fill: '#e9fbff', stroke: '#5b7fa8', width: 1 });
  shape(pen, 'M-8-2L-15 0L-8 2z', INK);
  oval(pen, ORIGIN, 10, 7.5, lit(pen, '#ffd21f', 10, 1.4));
  shape(pen, 'M-5-5V5M0-6V6', { stroke: INK, width: 2.4 });
  drawEye(pen, xy(5.5, -1), 2.6, xy(1, 0));
  shape(pen, 'M3-5l5 2', { ...PENCIL, width: 1.3 });
}

export function drawHive(pen: Pen): void {
  for (const [y, width] of [
    [17, 19],
    [6, 27],
    [-6, 25],
    [-17, 16],
  ] as const)
    oval(pen, xy(0, y), width, 9, lit(pen, '#f5b83d', 34, 1.8));
  oval(pen, xy(0, 5), 8, 8, '#4a2a12');
  placed(pen, { x: 26, y: -22, scale: 0.85 }, () => drawBee(pen));
}

export function drawRaincloud(pen: Pen, drift: number): void {
  for (const x of [-36, -12, 12, 36])
    line(pen, [xy(x, 28), xy(x + (16 * drift) / RAIN_SPEED, 44)], '#3f8fe8', 3);
  placed(pen, { scale: 1.4 }, () =>
    shape(
      pen,
      'M-32 14a12 12 0 0 1 0-24a17 17 0 0 1 30-9a14 14 0 0 1 24 8a13 13 0 0 1 10 25z',
      lit(pen, '#8f9cc8', 36, 1.4),
    ),
  );
  mirrored(pen, () => {
    drawEye(pen, xy(11, -4), 5, xy(0, 1));
    shape(pen, 'M5-9l12-5', { ...PENCIL, width: 2.4 });
  });
  shape(pen, 'M-6 11q6-6 12 0', PENCIL);
}

export function drawRock(pen: Pen): void {
  shape(pen, 'M-21-7L-10-21L9-21L22-8L21 10L8 22L-11 21L-22 9z', lit(pen, '#a39a94', 24, 2));
  shape(pen, 'M-10-21L-6-9L-21-7M-6-9L9-7L22-8M9-7L11 9L8 22M-13 8l5 3', {
    stroke: '#6b625e',
    width: 1.4,
  });
}

export function drawPin(pen: Pen, isHolding: boolean): void {
  disc(pen, ORIGIN, PIN_REACH + 2, {
    stroke: isHolding ? '#1fae6a' : '#e8405580',
    width: 2,
    dash: isHolding ? [] : [3, 5],
  });
  shadow(pen, xy(3, 5), 12, 11, 0.4);
  sphere(pen, ORIGIN, 10, isHolding ? '#2fd085' : '#f0364f');
  sphere(pen, xy(-1, -2), 5.5, isHolding ? '#6ff0b0' : '#ff6b7d');
}

export const BALLOON: readonly Layer[] = [
  ['M20 4Q30-16 22-36', '#565a78', 1.4],
  [`M22-38l-4 5h8z${ellipse(22, -56, 16, 19)}`, '#ff5f8f'],
  ['M12-60q2-8 9-9', '#ffffff', 2.6],
];

export const BALL: readonly Layer[] = [
  [ellipse(0, 0, BALL_RADIUS), '#ff5a4a'],
  ['M-16 0a16 16 0 0 0 32 0q-16-12-32 0z', '#ffe14d'],
  ['M-9-8q3-4 8-4', '#ffffff', 2.4],
];

/** It blows to the right. */
export function drawFan(pen: Pen, turn: number): void {
  drawLayers(pen, [
    ['M-12 4L-16 30h20L-2 4z', '#7f8fb8'],
    ['M0-11h-14q-8 11 0 22h14z', '#3fb5a0'],
    [ellipse(4, 0, 10, 30), '#e9fbff'],
  ]);
  for (const blade of range(3))
    oval(pen, xy(4, 14 * Math.sin(turn + (blade * TAU) / 3)), 5, 11, outlined('#5fc8f5', 1));
  shape(pen, 'M4-30V30M-4-16h16M-6 0h20M-4 16h16', { stroke: '#565a78', width: 1.2 });
}

export function drawButter(pen: Pen, area: Rect): void {
  box(pen, area, 14, { fill: '#ffe066a0', stroke: '#e0a81f', width: 2, dash: [7, 5] });
  sprinkle(inset(area, 12), Math.ceil((area.width * area.height) / 900), (spot) =>
    placed(pen, spot, () => shape(pen, 'M-9 2q5-7 10-2t9-2', { stroke: '#ffffff', width: 2.6 })),
  );
  placed(pen, xy(area.x + 22, area.y + 16), () =>
    drawLayers(pen, [
      ['M-14-2h20v11h-20z', '#ffd23f'],
      ['M-14-2l7-6h20v10l-7 7v-11z', '#fff0a0'],
    ]),
  );
}
