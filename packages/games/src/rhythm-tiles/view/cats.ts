import { at } from '@playloft/engine/rules';
import {
  arc,
  box,
  darken,
  disc,
  lighten,
  line,
  oval,
  type Pen,
  placed,
  rect,
  shape,
  star,
  xy,
} from '@playloft/engine/stage';
import { drawEye, INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import { type Choir, CHOIRS } from '../state';
import { LANE_COLORS } from './layout';

export type Mood = 'calm' | 'singing' | 'upset';

/** From the bass, who is stout, to the soprano. */
const GIRTHS = [32, 24, 27, 20];
const FURS: Record<Choir, readonly string[]> = {
  alley: ['#f5a04d', '#fff3ea', '#8f9ac2', '#5f5478'],
  tuxedo: ['#5a5470', '#d9b88a', '#f0eef7', '#a8704f'],
  cosmic: ['#b58cff', '#ffb3e0', '#8fe8ff', '#9ff0b8'],
};

function drawFace(pen: Pen, mood: Mood): void {
  oval(pen, xy(0, 9), 13, 9, '#fffaf2');
  for (const side of [-1, 1]) {
    if (mood === 'calm') drawEye(pen, xy(side * 12, -3), 6, xy(0, -0.8));
    else if (mood === 'singing')
      arc(pen, xy(side * 12, -3), 5.5, [Math.PI, 0], { stroke: INK, width: 2.2 });
    else line(pen, [xy(side * 17, -8), xy(side * 7, -3), xy(side * 17, 1)], INK, 2.2);
  }
  mirrored(pen, () => shape(pen, 'M17 6L34 2M17 10L33 12', { stroke: '#ffffffd0', width: 1.1 }));
  if (mood === 'singing') {
    oval(pen, xy(0, 13), 7.5, 9, { fill: '#8f1a3f', stroke: INK, width: 1.4 });
    oval(pen, xy(0, 17), 4.6, 3.6, '#ff7f96');
  } else if (mood === 'calm')
    mirrored(pen, () => shape(pen, 'M0 7Q3 14 7 10', { stroke: INK, width: 1.4 }));
  else shape(pen, 'M-7 14q2.3-4 4.6 0t4.6 0t4.6 0', { stroke: INK, width: 1.6 });
  shape(pen, 'M-3.5 2H3.5L0 6z', outlined('#ff7f96', 0.9));
}

/** It sits on the origin, about 88 units tall. */
export function drawCat(pen: Pen, choir: Choir, lane: number, mood: Mood): void {
  const fur = at(FURS[choir], lane);
  const girth = at(GIRTHS, lane);
  const color = at(LANE_COLORS, lane);
  for (const [stroke, width] of [
    [darken(fur, 0.68), 9.5],
    [fur, 6.5],
  ] as const)
    shape(pen, 'M14-5Q40-2 37-22Q35-32 40-36', { stroke, width });
  oval(pen, xy(0, -20), girth, 22, lit(pen, fur, 28, 1.8, xy(0, -20)));
  oval(pen, xy(0, -16), girth * 0.5, 15, lighten(fur, 0.7));
  mirrored(pen, () => oval(pen, xy(9, -2), 8, 5, outlined('#fffaf2', 1.4)));
  placed(
    pen,
    {
      y: mood === 'singing' ? -59 : -55,
      angle: mood === 'singing' ? 0.14 * (lane % 2 ? 1 : -1) : 0,
    },
    () => {
      mirrored(pen, () =>
        placed(pen, { x: 16, y: -14, angle: mood === 'upset' ? 0.9 : 0.15 }, () => {
          shape(pen, 'M-11-2L3-21 11 4z', outlined(fur, 1.8));
          shape(pen, 'M-4-4L2-14 6-1z', '#ffb3c4');
        }),
      );
      oval(pen, xy(0, 0), 28, 22, lit(pen, fur, 30, 1.8));
      if (lane % 2 === 0)
        shape(pen, 'M-7-20L-5-13M0-21V-12M7-20L5-13', { stroke: darken(fur, 0.3), width: 2.6 });
      drawFace(pen, mood);
      if (choir === 'cosmic') star(pen, xy(0, -16), 6.5, outlined('#ffe94d', 1));
      if (choir !== 'tuxedo') return;
      box(pen, rect(-10, -38, 20, 19), 3, outlined('#35304f', 1.4));
      line(pen, [xy(-9, -23), xy(9, -23)], color, 3.5);
      box(pen, rect(-15, -21, 30, 4), 2, outlined('#35304f', 1.2));
    },
  );
  mirrored(pen, () => shape(pen, 'M0-31L12-37V-25z', outlined(color, 1.3)));
  disc(pen, xy(0, -31), 3, outlined(color, 1.2));
}

export function drawPortrait(pen: Pen, value: string): void {
  placed(pen, { y: 48 }, () =>
    drawCat(pen, CHOIRS.find((name) => name === value) ?? 'alley', 0, 'singing'),
  );
}
