/** The café, and the monsters who lunch there. */
import { at, range } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  downward,
  ORIGIN,
  oval,
  type Pen,
  placed,
  type Rect,
  rect,
  shadow,
  shape,
  star,
  xy,
} from '@playloft/engine/stage';
import { drawEye, drawLimb, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import { drawWash } from '../../kits/sports/view/horizons';
import { pointsIn } from '../../kits/arcade/curves';
import { PIE } from './pies';

const FURS = ['#8f6af0', '#2fb8a8', '#ff7f5a', '#4f9ef0', '#f06fb0', '#7fc83a'];
const BODIES = [
  'M-44 0Q-50-86 0-86T44 0z',
  'M-42 0L-50-14-43-22-52-38-42-44-47-62-34-64-32-82-18-79-8-92 2-82 16-90 22-78 38-79 37-62 49-56 43-42 52-30 43-22 49-10 42 0z',
  'M-46 0Q-52-34-34-50Q-40-90 0-90T34-50Q52-34 46 0z',
];
const JARS = ['#e8482f', '#7fc83a', '#ffc21f', '#b870e8'];

function drawCutlery(pen: Pen, fur: string): void {
  const steel = outlined('#e6eaf5', 1.2);
  shape(pen, 'M-55-2V-30q-5-2-5-8v-12h3v10h2.5v-10h3v10h2.5v-10h3v12q0 6-5 8V-2z', steel);
  shape(pen, 'M51-2V-52q11 6 9 26h-5V-2z', steel);
  mirrored(pen, () => oval(pen, xy(52, -9), 10, 9, outlined(fur, 1.6)));
}

/** From the counter up. `gape` opens its mouth, from 0 to 1. */
export function drawMonster(pen: Pen, number: number, gape: number): void {
  const fur = at(FURS, number % FURS.length);
  const eyes = 1 + (number % 3);
  mirrored(pen, () =>
    number % 2
      ? shape(pen, 'M14-78q20-2 18-24q14 20-4 34z', outlined('#fff3cf', 1.6))
      : shape(pen, 'M22-70a13 13 0 1 1 12 14z', outlined(fur, 1.6)),
  );
  shape(pen, at(BODIES, Math.floor(number / 2) % BODIES.length), lit(pen, fur, 54, 2, xy(0, -42)));
  for (const spot of pointsIn('-33,-30 -28,-20 33,-36 30,-24'))
    disc(pen, spot, 3.4, darken(fur, 0.18));
  shape(pen, 'M-28-18Q0-8 28-18L16 0H-16z', outlined('#ffffff', 1.3));
  for (const eye of range(eyes))
    drawEye(pen, xy(22 * (eye - (eyes - 1) / 2), -62), 15 - 2.4 * eyes, xy(0.3, 0.6));
  placed(pen, { y: -42, scale: xy(1, 0.4 + 0.75 * gape) }, () => {
    shape(pen, 'M-24 0H24Q22 24 0 24T-24 0z', outlined('#7a1a40', 1.6));
    oval(pen, xy(0, 18), 11, 5, '#ff7f9a');
    mirrored(pen, () => shape(pen, 'M8 0l5 10 5-10z', '#ffffff'));
  });
  drawCutlery(pen, fur);
}

/** One for each order, round the origin. It gets a star when that has been served. */
export function drawTallyPlate(pen: Pen, served: number): void {
  disc(pen, ORIGIN, 12, outlined('#ffffff', 1.2));
  disc(pen, ORIGIN, 8, { stroke: '#d8dcec', width: 1.2 });
  if (served > 0) star(pen, ORIGIN, 11 * served, outlined('#ffc21f', 1));
}

function drawWall(pen: Pen, wall: Rect): void {
  const foot = wall.y + wall.height;
  drawWash(pen, wall, ['#ffe9a8', '#ffd488']);
  for (let x = wall.x; x < wall.x + wall.width; x += 24)
    for (const course of range(2))
      box(pen, rect(x, foot - 24 * (course + 1), 24, 24), 0, {
        fill: '#9fe0d0',
        stroke: '#ffffff',
        width: 1.5,
      });
  box(pen, rect(wall.x, foot - 54, wall.width, 6), 0, '#a8683a');
  for (const jar of range(Math.ceil(wall.width / 52)))
    placed(pen, { x: wall.x + 20 + 52 * jar, y: foot - 54, opacity: 0.75 }, () => {
      box(pen, rect(-10, -26, 20, 26), 5, outlined(at(JARS, jar % JARS.length), 1));
      box(pen, rect(-8, -31, 16, 6), 2, outlined('#fff6e2', 1));
    });
  for (const stripe of range(Math.ceil(wall.width / 40)))
    box(
      pen,
      rect(wall.x + 40 * stripe, wall.y, 40, 34),
      [0, 0, 20, 20],
      stripe % 2 ? '#ffffff' : '#2fa868',
    );
}

export function drawCafe(pen: Pen, area: Rect, counter: number): void {
  const table = { ...area, y: counter };
  drawWall(pen, { ...area, height: counter - area.y });
  box(pen, table, 0, '#fff4ea');
  for (let x = area.x; x < area.x + area.width; x += 36)
    box(pen, { ...table, x, width: 18 }, 0, '#f0504a2c');
  for (let y = counter; y < area.y + area.height; y += 36)
    box(pen, { ...table, y, height: 18 }, 0, '#f0504a2c');
  box(
    pen,
    { ...table, height: 26 },
    0,
    downward(pen, { ...table, height: 26 }, ['#4a241440', '#4a241400']),
  );
  box(pen, { ...table, height: 9 }, 0, outlined('#c98a52', 1.2));
}

/** The wooden peel that a pie is cut on, round the origin. */
export function drawPeel(pen: Pen): void {
  shadow(pen, xy(5, 8), PIE + 26, PIE + 24, 0.4);
  drawLimb(pen, [ORIGIN, xy(PIE + 48, 56)], '#a8683a', 20);
  disc(pen, xy(PIE + 44, 54.5), 4, '#6b3a1c');
  disc(pen, ORIGIN, PIE + 14, lit(pen, '#a8683a', PIE, 2));
  disc(pen, ORIGIN, PIE + 6, { stroke: '#8a562850', width: 2 });
}
