import type { Vec } from '@playloft/engine/rules';
import {
  arc,
  box,
  disc,
  glow,
  line,
  oval,
  type Pen,
  placed,
  rect,
  shadow,
  shape,
  star,
  xy,
} from '@playloft/engine/stage';
import { drawEye, INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import type { Character } from '../../kits/couch/view/scoreboard';
import { NAMES } from '../meta';
import { type MoleName, MOLES } from '../state';

export const COLORS: Record<MoleName, string> = {
  digby: '#ffc933',
  ruby: '#ff5470',
  cobalt: '#41b4ff',
  fern: '#6fdc55',
};
const FURS: Record<MoleName, string> = {
  digby: '#9a6a4f',
  ruby: '#c99a7a',
  cobalt: '#6d6a8f',
  fern: '#b9b0b8',
};
const PINK = '#ffa9a3';

const HEADGEAR: Record<MoleName, (pen: Pen, color: string) => void> = {
  digby: (pen) => shape(pen, 'M-5-21Q-6-29-1-24Q1-31 3-24Q8-27 5-21z', outlined(FURS.digby, 1.2)),
  ruby(pen, color) {
    mirrored(pen, () => shape(pen, 'M0-22L11-29Q14-22 11-17z', outlined(color, 1.2)));
    disc(pen, xy(0, -22), 3, outlined(color, 1.2));
  },
  cobalt(pen, color) {
    line(pen, [xy(-13, -17), xy(13, -17)], color, 3);
    for (const x of [-5.5, 5.5])
      disc(pen, xy(x, -19), 4.5, { fill: '#c9f2ff', stroke: color, width: 2 });
  },
  fern: (pen, color) =>
    shape(
      pen,
      'M-15-12Q-13-25 0-24Q13-25 15-14L22-19 21-9 14-12Q0-18-15-12z',
      outlined(color, 1.2),
    ),
};

export interface Pose {
  /** Where she looks on the screen. */
  gaze: Vec;
  hasHat: boolean;
  isSinged?: boolean;
}

/** About 50 units tall, with her feet at 20. */
export function drawMole(pen: Pen, name: MoleName, { gaze, hasHat, isSinged }: Pose): void {
  const color = COLORS[name];
  const fur = isSinged ? '#3d3445' : FURS[name];
  shadow(pen, xy(1, 20), 19, 6, 0.5);
  mirrored(pen, () => oval(pen, xy(8, 19), 6, 3.5, outlined(PINK, 1.2)));
  shape(pen, 'M-17 6Q-18-23 0-23Q18-23 17 6Q17 19 0 19Q-17 19-17 6z', lit(pen, fur, 22, 1.6));
  shape(pen, 'M-17 5H-9V2H9V5H17Q17 19 0 19Q-17 19-17 5z', lit(pen, color, 20, 1.4, xy(0, 10)));
  mirrored(pen, () => {
    disc(pen, xy(6, 6), 1.4, '#ffffff');
    shape(pen, 'M15 0Q22 0 23 5L21 6 22 9 19 9 18 12Q13 9 15 0z', outlined(PINK, 1.2));
  });
  if (gaze.y < -0.5) oval(pen, xy(0, 15), 3, 4, outlined(PINK, 1.1));
  else {
    placed(pen, { x: gaze.x * 4.5 }, () => {
      for (const x of [-6, 6]) drawEye(pen, xy(x, -10), isSinged ? 4.6 : 3.6, gaze);
      box(pen, rect(-2.6, -1, 5.2, 5), 1.4, { fill: '#ffffff', stroke: INK, width: 0.8 });
      oval(pen, xy(gaze.x, -3), 7.5, 4.2, '#f6d9c0');
      mirrored(pen, () => shape(pen, 'M7-4L14-5M7-2L14-1', { stroke: INK, width: 0.6 }));
      oval(pen, xy(gaze.x * 2.5, -5), 4, 3, lit(pen, '#ff7f96', 4, 1, xy(0, -5)));
    });
  }
  if (!hasHat) return HEADGEAR[name](pen, color);
  placed(pen, { y: -17 }, () => drawHat(pen, color, gaze));
}

export function drawHat(pen: Pen, color: string, gaze: Vec): void {
  shape(pen, 'M-15 0Q-15-14 0-14Q15-14 15 0z', lit(pen, color, 14, 1.4, xy(0, -6)));
  box(pen, rect(-18, -2, 36, 4.5), 2.5, outlined(color, 1.3));
  arc(pen, xy(0, 1), 12, [-2.7, -2.1], { stroke: '#ffffffb0', width: 1.8 });
  if (gaze.y < -0.5) return;
  const lamp = xy(gaze.x * 7, -7);
  glow(pen, lamp, 12, '#fff7c2', 0.8);
  disc(pen, lamp, 4.2, { fill: '#fffdf0', stroke: INK, width: 1.3 });
}

/** About 34 units across. */
export function drawBomb(pen: Pen, color: string): void {
  shadow(pen, xy(2, 14), 17, 6, 0.5);
  shape(pen, 'M6-13Q10-22 15-18', { stroke: '#f0d9a8', width: 2.4 });
  placed(pen, { angle: 0.45 }, () => box(pen, rect(-4.5, -17, 9, 7), 2, outlined('#a9aec9', 1.3)));
  disc(pen, xy(0, 1), 14.5, lit(pen, '#3c3b5e', 14, 1.6));
  shape(pen, 'M-14 2Q0 10 14 2L13 7Q0 15-13 7z', color);
  oval(pen, xy(-5.5, -5.5), 4, 2.8, '#ffffffb0');
  glow(pen, xy(15, -18), 11, '#ffb53b', 0.9);
  star(pen, xy(15, -18), 5.5, '#fff6b8', { points: 6, waist: 0.45 });
}

export function drawPortrait(pen: Pen, value: string): void {
  const name = MOLES.find((one) => one === value) ?? 'digby';
  placed(pen, { y: 6, scale: 1.8 }, () =>
    drawMole(pen, name, { gaze: xy(0, 0), hasHat: name === 'digby' }),
  );
}

export function characterOf(name: MoleName): Character {
  return { name: NAMES[name], color: COLORS[name], draw: (pen) => drawPortrait(pen, name) };
}
