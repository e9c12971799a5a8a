/** Each is painted with a radius of 20. */
import {
  box,
  darken,
  disc,
  glow,
  lighten,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  rectAround,
  shape,
  star,
  xy,
} from '@playloft/engine/stage';
import { drawEye, drawLimb, lit, outlined } from '../../kits/arcade/view/toon';
import type { Gear, Kind } from '../state';

const LUMP = 'M-19-3l6-12 12-5 14 5 7 13-4 14-13 8-15-5z';
const IVORY = '#fff6dc';

function drawLump(pen: Pen, color: string): void {
  shape(pen, LUMP, lit(pen, color, 20, 1.6));
  shape(pen, 'M-14-4l4-8 9-3 3 6-8 8z', lighten(color, 0.55));
  shape(pen, 'M2-9l9 6-2 11M9 8l-12 4', { stroke: darken(color, 0.22), width: 1.3 });
}

function drawJewel(pen: Pen): void {
  glow(pen, ORIGIN, 34, '#9bf0ff', 0.7);
  shape(pen, 'M-12-15H12L22-4 0 20-22-4z', lit(pen, '#4fe0ff', 20, 2.2));
  shape(pen, 'M-22-4H22M-6-15l-3 11L0 20 9-4 6-15', { stroke: '#ffffffc0', width: 1.6 });
}

function drawBones(pen: Pen, path: string): void {
  shape(pen, path, { stroke: '#5a4028', width: 7 });
  shape(pen, path, { stroke: IVORY, width: 4.2 });
}

const gold = (pen: Pen): void => drawLump(pen, '#ffc21f');
const stone = (pen: Pen): void => drawLump(pen, '#8f8fa8');

export const FINDS: Record<Kind, (pen: Pen) => void> = {
  nugget: gold,
  gold,
  boulder: gold,
  pebble: stone,
  rock: stone,
  gem: drawJewel,
  geode(pen) {
    stone(pen);
    star(pen, ORIGIN, 14, outlined('#b05cff', 1), { points: 9, waist: 0.75 });
    star(pen, ORIGIN, 8, '#f2d6ff', { points: 6, waist: 0.5 });
  },
  sack(pen) {
    shape(
      pen,
      'M-5-11l-6-9q11-3 22 0l-6 9q18 12 14 24q-2 7-19 7t-19-7q-4-12 14-24z',
      lit(pen, '#e0b878', 20, 1.7),
    );
    line(pen, [xy(-6, -11), xy(6, -11)], '#c2304d', 3.5);
    star(pen, xy(0, 6), 8, '#8a5524');
  },
  keg(pen) {
    shape(pen, 'M-13-19H13q9 19 0 38H-13q-9-19 0-38z', lit(pen, '#e8352e', 20, 1.7));
    shape(pen, 'M-16-11H16M-16 11H16', { stroke: '#4a2a3a', width: 3 });
    star(pen, ORIGIN, 8, '#ffe14d', { points: 7, waist: 0.5 });
  },
  mole(pen) {
    for (const x of [-10, 6]) oval(pen, xy(x, 14), 6, 3.5, outlined('#ffb3bd', 1.2));
    oval(pen, xy(-2, 2), 20, 13, lit(pen, '#6f6a9a', 20, 1.7));
    disc(pen, xy(19, 3), 4.5, outlined('#ff8fa8', 1.2));
    drawEye(pen, xy(9, -2), 3.6, xy(1, 0));
    placed(pen, { x: -6, y: -16, scale: 0.5 }, () => drawJewel(pen));
  },
  skull(pen) {
    shape(pen, 'M-18 6l32 5-2 7q-22 2-30-12z', outlined(IVORY, 1.5));
    shape(
      pen,
      'M-21 0q0-18 17-17l22 8q5 6 3 13l-4 0-2 5-3-5-3 5-3-5-3 5-3-5q-14 5-21-4z',
      lit(pen, IVORY, 26, 1.5),
    );
    disc(pen, xy(-7, -7), 4.6, '#4a3020');
    oval(pen, xy(14, -4), 2.2, 1.5, '#4a3020');
  },
  ribs: (pen) =>
    drawBones(
      pen,
      'M-20-8q20-10 40 0M-13-10q-6 12 0 22M-4-12q-6 16 0 29M5-12q-6 16 0 28M13-10q-5 11 0 20',
    ),
  tail: (pen) => drawBones(pen, 'M-20 10q24 6 40-24M-16 3v15M-7 4l2 13M2 2l4 10M9-3l5 6'),
};

export const GEAR: Record<Gear, (pen: Pen) => void> = {
  dynamite(pen) {
    shape(pen, 'M8-10q4-10 11-8', { stroke: '#8a6a4a', width: 2 });
    placed(pen, { angle: 0.6 }, () =>
      box(pen, rectAround(ORIGIN, 13, 32), 3, lit(pen, '#f0402f', 14, 1.5)),
    );
    star(pen, xy(19, -18), 5, '#ffb02e');
  },
  oil: (pen) => shape(pen, 'M-18 16V-2q10-9 20 0L20-14 6 16z', lit(pen, '#3fa8d8', 20, 1.6)),
  glass(pen) {
    drawLimb(pen, [xy(5, 5), xy(16, 16)], '#a8683a', 5);
    disc(pen, xy(-4, -4), 13, { fill: '#c9f1ff', stroke: '#d9900b', width: 3.5 });
  },
  lamp(pen) {
    shape(pen, 'M-8-12q8-16 16 0', { stroke: '#4a4660', width: 2 });
    box(pen, rectAround(xy(0, 2), 20, 26), 7, outlined('#ffe96b', 1.6));
    for (const y of [-11, 15]) box(pen, rectAround(xy(0, y), 24, 6), 2, outlined('#e8502a', 1.2));
  },
};
