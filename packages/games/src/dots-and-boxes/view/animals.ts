/** Each farmer's animal, about 40 units across. */
import { at, range, TAU, vec } from '@playloft/engine/rules';
import { box, disc, oval, type Pen, rect, shadow, shape, xy } from '@playloft/engine/stage';
import { INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';

export const HERDS = ['#ff6fa5', '#3fa9ff', '#ffb81f', '#a879ff'] as const;

function drawEyes(pen: Pen, x: number, y: number, ring = false): void {
  mirrored(pen, (side) => {
    if (ring) disc(pen, xy(x, y), 3.4, '#ffffff');
    disc(pen, xy(x, y), 2.2, INK);
    disc(pen, xy(x - 0.7 * side, y - 0.8), 0.8, '#ffffff');
  });
}

function drawLegs(pen: Pen, color: string): void {
  mirrored(pen, () => box(pen, rect(5, 10, 6, 10), 2.5, outlined(color, 1)));
}

function drawPig(pen: Pen): void {
  drawLegs(pen, '#f593ae');
  mirrored(pen, () => shape(pen, 'M6-14l12-6q2 9-2 13z', outlined('#f593ae', 1.1)));
  oval(pen, xy(0, 0), 18, 16, lit(pen, '#ffb3c7', 22, 1.3));
  oval(pen, xy(0, 4.5), 7.5, 5.5, outlined('#ff8fae', 1));
  mirrored(pen, () => oval(pen, xy(2.8, 4.5), 1.1, 1.9, '#a8385c'));
  drawEyes(pen, 8, -4);
}

function drawSheep(pen: Pen): void {
  drawLegs(pen, '#4a4660');
  for (const curl of range(10))
    disc(pen, vec.fromAngle((curl * TAU) / 10, 12), 6.6, outlined('#ffffff', 1));
  disc(pen, xy(0, 0), 14.5, '#ffffff');
  mirrored(pen, () => oval(pen, xy(11.5, -1), 5.5, 2.8, '#4a4660'));
  oval(pen, xy(0, 2.5), 9, 10.5, '#5c5878');
  for (const x of [-4.5, 0, 4.5]) disc(pen, xy(x, -7.5), 3.6, '#ffffff');
  drawEyes(pen, 4, 1, true);
  shape(pen, 'M-2.5 8q2.5 2.5 5 0', { stroke: '#ffc9d6', width: 1.2 });
}

function drawHen(pen: Pen): void {
  mirrored(pen, () => shape(pen, 'M5 14v6m-3 0h6', { stroke: '#e8742a', width: 1.8 }));
  shape(pen, 'M-6-13q-3-9 3-7q3-7 6 0q6-2 3 7z', outlined('#f0403a', 1));
  mirrored(pen, () => shape(pen, 'M13-2q10 3 6 12q-6 1-8-4z', outlined('#f2b632', 1)));
  oval(pen, xy(0, 1), 15.5, 15.5, lit(pen, '#ffdb5c', 20, 1.3));
  oval(pen, xy(0, 7), 2.2, 3.2, '#f0403a');
  shape(pen, 'M-4 0h8l-4 6z', outlined('#ff8a2b', 0.9));
  drawEyes(pen, 6.5, -3);
}

function drawCow(pen: Pen): void {
  drawLegs(pen, '#f6f1e7');
  mirrored(pen, () => {
    shape(pen, 'M7-14q5-2 5-8q5 6 1 11z', outlined('#ffe2a3', 1));
    oval(pen, xy(18, -6), 5, 3.2, outlined('#7a4a33', 1));
  });
  box(pen, rect(-15, -15, 30, 30), 12, lit(pen, '#f6f1e7', 26, 1.3));
  shape(pen, 'M2-14q13-1 12 13q-12 3-12-13z', '#7a4a33');
  oval(pen, xy(0, 8), 13, 7.5, outlined('#ffc2b8', 1));
  mirrored(pen, () => oval(pen, xy(5, 7.5), 1.4, 2, '#a8524a'));
  drawEyes(pen, 7, -4, true);
}

export function drawAnimal(pen: Pen, side: number): void {
  shadow(pen, xy(1, 19), 18, 4.5, 0.35);
  at([drawPig, drawSheep, drawHen, drawCow], side)(pen);
}
