/** The animals stand on the origin, and face right. */
import { disc, lighten, oval, type Pen, placed, shape, star, xy } from '@playloft/engine/stage';
import { drawEye, INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import type { Mother } from '../state';

const COATS: Record<Mother, { spines: string; scarf: string }> = {
  thistle: { spines: '#8a5636', scarf: '#e83a5f' },
  clover: { spines: '#c98a3a', scarf: '#2fae5a' },
  conker: { spines: '#6b2f24', scarf: '#ffc21f' },
  snowdrop: { spines: '#d8e0f2', scarf: '#3d7bff' },
};
const SKIN = '#ffe2b8';

export function drawBall(pen: Pen, mother: Mother): void {
  const { spines } = COATS[mother];
  star(pen, xy(0, -19), 24, lit(pen, spines, 22, 1.6, xy(0, -19)), { points: 14, waist: 0.76 });
  star(pen, xy(-1, -20), 15, lighten(spines, 0.18), { points: 10, waist: 0.7 });
}

function drawFigure(pen: Pen, mother: Mother, eye: number): void {
  for (const x of [-9, 7]) oval(pen, xy(x, -1), 5.5, 3.5, outlined('#e9a77c', 1.3));
  placed(pen, { x: -3, y: -2 }, () => drawBall(pen, mother));
  shape(
    pen,
    'M-3-17q1-14 12-12q7 1 10 8l7 4q-4 12-17 13q-12 0-12-13z',
    lit(pen, SKIN, 22, 1.5, xy(6, -14)),
  );
  disc(pen, xy(0, -27), 4.2, outlined('#ffc4b0', 1.3));
  disc(pen, xy(25, -17), 3.3, INK);
  oval(pen, xy(8, -12), 3.6, 2.4, '#ff8f9a90');
  drawEye(pen, xy(11, -20), eye, xy(0.5, -0.4));
  shape(pen, 'M14-11q3 2 6-1', { stroke: INK, width: 1.2 });
}

export function drawMother(pen: Pen, mother: Mother): void {
  drawFigure(pen, mother, 3.8);
  shape(pen, 'M-4-13q8 11 19 7l-2 5q-10 2-15-3l-8 3 3-7z', outlined(COATS[mother].scarf, 1.2));
}

export function drawHoglet(pen: Pen, mother: Mother): void {
  placed(pen, { scale: 0.58 }, () => drawFigure(pen, mother, 5.4));
}

export function drawMotherPortrait(pen: Pen, value: string): void {
  placed(pen, { y: 38, scale: 1.7 }, () => drawMother(pen, value as Mother));
}

/** Its face, from the front. */
export function drawFox(pen: Pen): void {
  mirrored(pen, () => {
    shape(pen, 'M8-22L30-46q6 20-1 36z', outlined('#f0701f', 2));
    shape(pen, 'M17-22l10-13q2 9-1 17z', '#4a2018');
  });
  shape(
    pen,
    'M0-26q24 0 31 18l9 12Q20 12 0 28Q-20 12-40 4l9-12q7-18 31-18z',
    lit(pen, '#ff7f2a', 36, 2),
  );
  mirrored(pen, () => {
    shape(pen, 'M37 4Q18-2 0 24Q20 10 37 4z', '#fff3df');
    shape(pen, 'M7-2l16-9q0 11-16 9z', outlined('#ffe14d', 1.5));
    oval(pen, xy(15, -5), 1.6, 3, INK);
  });
  oval(pen, xy(0, 23), 5.5, 4.2, INK);
}
