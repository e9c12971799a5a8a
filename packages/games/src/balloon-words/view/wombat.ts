/** Wilma, her balloons and the magpie. The origin is the knot in her paw. */
import { at, range, type Vec } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  rect,
  shape,
  star,
  xy,
} from '@playloft/engine/stage';
import { drawEye, drawLimb, INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';

export type Mood = 'calm' | 'glad' | 'worried';

const FUR = '#b98a62';
const COLORS = ['#ff4d6d', '#ffd23f', '#3ddc97', '#ff8c42', '#a66bff', '#ff7ac8', '#4cc9f0'];
/** From the middle of the bunch outwards, so that it keeps its shape as it shrinks. */
export const BUNCH: readonly Vec[] = [
  xy(0, -62),
  xy(-36, -70),
  xy(36, -70),
  xy(-19, -102),
  xy(20, -104),
  xy(-68, -52),
  xy(68, -54),
  xy(-60, -98),
  xy(60, -99),
];

export const colorOf = (balloon: number): string => at(COLORS, balloon % COLORS.length);

export function drawBalloon(pen: Pen, look: string, color: string): void {
  shape(pen, 'M0 23l-4 7h8z', outlined(darken(color, 0.2), 1.2));
  shape(pen, 'M0 25C-30 8-26-25 0-25S30 8 0 25z', lit(pen, color, 26, 1.6));
  if (look === 'spots')
    for (const spot of [xy(7, -13), xy(-10, 4), xy(11, 2), xy(0, 13), xy(-1, -3)])
      disc(pen, spot, 3.2, '#ffffffd0');
  if (look === 'stars') star(pen, xy(1, -1), 12, '#fff6c8');
  shape(pen, 'M-14-8q1-9 9-11', { stroke: '#ffffffc0', width: 3.5 });
}

export function drawString(pen: Pen, balloon: Vec): void {
  line(pen, [ORIGIN, xy(balloon.x, balloon.y + 28)], '#fffaf0', 1.2);
}

function drawFace(pen: Pen, mood: Mood): void {
  mirrored(pen, () => {
    oval(pen, xy(23, -19), 8, 10, lit(pen, FUR, 40, 2));
    oval(pen, xy(23, -19), 4, 6, '#f2a9a0');
  });
  oval(pen, ORIGIN, 29, 23, lit(pen, FUR, 30, 2));
  mirrored(pen, () => {
    disc(pen, xy(20, 8), 4.5, '#ff8f8f90');
    if (mood === 'glad') shape(pen, 'M9-2q5-7 10 0', { stroke: INK, width: 2.2 });
    else drawEye(pen, xy(14, -4), mood === 'worried' ? 6 : 4.8, xy(0, -0.5));
  });
  shape(pen, 'M-9 0q9-6 18 0q1 10-9 10t-9-10z', outlined('#4a3346', 1.2));
  oval(pen, xy(-3, 1), 3, 1.4, '#ffffff70');
  if (mood === 'worried') oval(pen, xy(0, 16), 4, 3.5, INK);
  else {
    box(pen, rect(-3, 14, 6, 5), 1.5, outlined('#ffffff', 1));
    shape(pen, 'M-9 12q9 5 18 0', { stroke: INK, width: 1.8 });
  }
  shape(pen, 'M-15-18l-2-13q17-7 34 0l-2 13z', lit(pen, '#2f5fd0', 35, 2));
  shape(pen, 'M-18-17q18-6 36 0q-18 7-36 0z', outlined('#1d3a8a', 1.5));
  disc(pen, xy(0, -26), 3.2, '#ffd23f');
}

/** `kick` runs from -1 to 1. */
export function drawWombat(pen: Pen, mood: Mood, kick: number): void {
  mirrored(pen, (side) =>
    drawLimb(pen, [xy(14, 84), xy(17 + 4 * kick * side, 99)], darken(FUR, 0.2), 13),
  );
  shape(pen, 'M16 68C48 52 42 8 5-5Q-5-4-1 5C26 16 28 42 12 52z', lit(pen, FUR, 60, 2));
  disc(pen, ORIGIN, 7, lit(pen, FUR, 8, 2));
  oval(pen, xy(0, 69), 28, 26, lit(pen, FUR, 32, 2, xy(0, 69)));
  oval(pen, xy(0, 75), 17, 16, '#ecd2ac');
  line(pen, [xy(19, 55), xy(-22, 80)], '#b3262e', 5);
  placed(pen, { x: -27, y: 83, angle: 0.2 + kick * 0.08 }, () => {
    box(pen, rect(-9, -17, 18, 13), 1, outlined('#ffffff', 1.2));
    box(pen, rect(-14, -9, 28, 21), 5, lit(pen, '#e63946', 18, 2));
    shape(pen, 'M-13-6l13 9l13-9', { stroke: '#ffe3b0', width: 1.8 });
  });
  drawLimb(pen, [xy(-23, 60), xy(-37, mood === 'calm' ? 66 : 48 + 3 * kick)], FUR, 10);
  placed(pen, { x: -2, y: 41 }, () => drawFace(pen, mood));
}

/** It faces left, with the tip of its beak at the origin. */
export function drawMagpie(pen: Pen, flap: number): void {
  shape(pen, 'M44 4l34 4l-4 9l-32-3z', outlined('#2a7f9e', 1.6));
  oval(pen, xy(34, 8), 18, 12, outlined('#34365c', 1.8));
  oval(pen, xy(31, 13), 11, 6, '#ffffff');
  shape(pen, 'M0 0l13-5v9z', outlined('#ffb703', 1.4));
  disc(pen, xy(20, -1), 10.5, outlined('#34365c', 1.8));
  drawEye(pen, xy(18, -2), 4, xy(-0.8, 0));
  line(pen, [xy(13, -6), xy(23, -9)], INK, 2);
  placed(pen, { x: 36, y: 4, scale: xy(1, 0.35 + 0.75 * flap) }, () => {
    shape(pen, 'M-7 0Q-6-24 22-28Q20-6 9 2z', outlined('#3f6fd8', 1.6));
    shape(pen, 'M8-20L20-26L17-14z', '#ffffff');
  });
}

export function drawBunch(pen: Pen, look: string, count: number): void {
  for (const balloon of range(count)) drawString(pen, at(BUNCH, balloon));
  for (const balloon of range(count).reverse())
    placed(pen, at(BUNCH, balloon), () => drawBalloon(pen, look, colorOf(balloon)));
}

export function drawLookPortrait(pen: Pen, look: string): void {
  placed(pen, { y: 60, scale: 0.8 }, () => drawBunch(pen, look, 3));
}
