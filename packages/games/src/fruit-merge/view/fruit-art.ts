/** Each piece is painted with a radius of 20 round the origin, and scaled to its size. */
import { at, range, TAU, vec } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  fade,
  lighten,
  ORIGIN,
  oval,
  type Pen,
  placed,
  radial,
  rect,
  rectAround,
  scatter,
  shape,
  xy,
} from '@playloft/engine/stage';
import { lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import type { Piece } from '../fruits';

export type Mood = 'calm' | 'asleep' | 'glad' | 'afraid';

export const ART_RADIUS = 20;
export const SKINS = [
  '#5b6cf0',
  '#e5234f',
  '#8fd42b',
  '#a548d8',
  '#ff9418',
  '#f0402f',
  '#ffb08a',
  '#c81e5b',
  '#ecd96b',
  '#35b34a',
];

const INK = '#3a1420';
const LEAF = 'M0-18q3-8 12-6q-2 8-12 6z';
const STALK = { stroke: '#6b3d1c', width: 1.8 };

function drawLeaf(pen: Pen): void {
  shape(pen, 'M0-17q-1-4-3-6', STALK);
  shape(pen, LEAF, outlined('#58c04a', 0.8));
}

function drawPores(pen: Pen, color: string): void {
  for (const spot of scatter(rectAround(ORIGIN, 36), 46)) {
    if (vec.length(spot) < 18 && vec.length(spot) > 11) disc(pen, spot, 0.5, color);
  }
}

function drawRibs(pen: Pen, stroke: string, width: number): void {
  mirrored(pen, () => shape(pen, 'M1-18q7 18 0 36M5-17.2q20 17.2 0 34.4', { stroke, width }));
}

/** What tells one fruit from another, besides its colour. */
const MARKS: ((pen: Pen, skin: string) => void)[] = [
  (pen, skin) => shape(pen, 'M-6-19l3 4 3-5 3 5 3-4-1 7h-10z', outlined(darken(skin, 0.35), 1)),
  (pen) => shape(pen, 'M0-16q0-8 9-11', { stroke: '#3f8a2b', width: 2.4 }),
  (pen, skin) => {
    drawPores(pen, darken(skin, 0.25));
    mirrored(pen, () => oval(pen, xy(19.5, 0), 2.6, 3.4, darken(skin, 0.2)));
  },
  (pen, skin) => {
    shape(pen, 'M1-18q8 5 9 12', { stroke: darken(skin, 0.35), width: 1.2 });
    shape(pen, 'M0-17l-1-6', STALK);
  },
  (pen, skin) => {
    drawPores(pen, darken(skin, 0.22));
    shape(pen, 'M0-18l-5-2 2 4-3 3 5-1 3 3 1-4 5-2z', outlined('#4aa83e', 0.7));
  },
  (pen, skin) => {
    shape(pen, 'M-5-16q5 3 10 0', { stroke: darken(skin, 0.4), width: 1 });
    drawLeaf(pen);
  },
  (pen) => {
    disc(pen, ORIGIN, 19.4, radial(pen, xy(10, 6), 22, ['#ff5d73c0', '#ff5d7300']));
    shape(pen, 'M0-19q-9 5-9 13', { stroke: '#e8756a', width: 0.9 });
    drawLeaf(pen);
  },
  (pen, skin) => {
    drawPores(pen, lighten(skin, 0.3));
    shape(pen, 'M-4-17l-3-7 4 2 3-4 3 4 4-2-3 7z', lit(pen, darken(skin, 0.1), 24, 0.7));
  },
  (pen) => {
    drawRibs(pen, '#9bb548', 0.9);
    drawPores(pen, '#fffbe0');
    shape(pen, 'M0-19v-3m-3 0h6', { ...STALK, width: 1.3 });
  },
  (pen) => {
    drawRibs(pen, '#176b35b0', 2.6);
    shape(pen, 'M0-19q0-4 3-3t4-2', { stroke: '#5b7d2a', width: 1.1 });
  },
];

function drawFace(pen: Pen, mood: Mood): void {
  const line = { stroke: INK, width: 1.3 };
  mirrored(pen, (side) => {
    oval(pen, xy(11, 5), 3, 1.9, '#ff6f8b80');
    if (mood === 'asleep') return shape(pen, 'M4 0q2.5 2.5 5 0', line);
    if (mood === 'glad') return shape(pen, 'M4 1q2.5-4 5 0', line);
    if (mood === 'afraid') disc(pen, xy(6.5, -1), 4, outlined('#ffffff', 0.6));
    disc(pen, xy(6.5, -0.5), mood === 'afraid' ? 1.6 : 2.5, INK);
    disc(pen, xy(6.5 - 0.8 * side, -1.4), 0.8, '#ffffff');
  });
  if (mood === 'afraid') oval(pen, xy(0, 8), 2.2, 2.8, INK);
  else if (mood === 'glad') shape(pen, 'M-4 4h8q-1 6-4 6t-4-6z', { ...line, fill: '#b3243f' });
  else shape(pen, 'M-2.8 4.5q2.8 3 5.6 0', line);
}

function drawFruit(pen: Pen, size: number, mood: Mood): void {
  const skin = at(SKINS, size);
  const fill = radial(
    pen,
    ORIGIN,
    21,
    [lighten(skin, 0.5), [0.5, skin], darken(skin, 0.25)],
    xy(-7, -9),
  );
  disc(pen, ORIGIN, 19.6, { fill, stroke: darken(skin, 0.6), width: 1.9 - 0.15 * size });
  at(MARKS, size)(pen, skin);
  placed(pen, { x: -10, y: -11, angle: -0.8 }, () => oval(pen, ORIGIN, 4, 1.9, '#ffffffa0'));
  drawFace(pen, mood);
}

function drawIce(pen: Pen): void {
  disc(pen, ORIGIN, 20, { fill: '#bfeeffa8', stroke: '#ffffff', width: 1.6 });
  shape(pen, 'M-14-4l9-10M-12 3l4-4M6 15l8-9', { stroke: '#ffffffe0', width: 1.8 });
  for (const spike of range(7)) {
    placed(pen, { angle: (spike * TAU) / 7 }, () => shape(pen, 'M-3-19l3-4 3 4-3 3z', '#ffffff'));
  }
}

const EXTRAS = {
  honey(pen: Pen): void {
    shape(
      pen,
      'M0-26C8-14 19-8 19 3a19 17 0 0 1-38 0C-19-8-8-14 0-26z',
      lit(pen, '#ffc21f', 22, 1.6),
    );
    oval(pen, xy(-9, -5), 2.4, 4.6, '#ffffffc0');
    placed(pen, { y: 3 }, () => drawFace(pen, 'glad'));
  },
  walnut(pen: Pen): void {
    disc(pen, ORIGIN, 19.4, lit(pen, '#b57f49', 20, 1.5));
    box(pen, rect(-1.8, -21, 3.6, 42), 2, outlined('#cf9d66', 0.9));
    const wrinkle = { stroke: fade('#5a3316', 0.7), width: 1.1 };
    mirrored(pen, () => shape(pen, 'M6-15q6 2 3 7t6 5M6 15q5-2 3-6t6-5M6-4q3 4 0 8', wrinkle));
  },
  pepper(pen: Pen): void {
    shape(
      pen,
      'M-13-13Q6-22 16-8T-8 22q-8 1-12-3Q-2 12-13 0q-5-8 0-13z',
      lit(pen, '#ff2e1f', 22, 1.6),
    );
    shape(pen, 'M-8-16q8 7 17 1q-2-5-7-5l3-7h-4l-3 7q-4 0-6 4z', outlined('#3fae3a', 1.2));
    mirrored(pen, () => shape(pen, 'M3-3l6-3M5 1v.1', { stroke: INK, width: 2.2 }));
  },
};

export function drawPiece(pen: Pen, { kind, size }: Piece, mood: Mood): void {
  if (kind !== 'fruit' && kind !== 'ice') return EXTRAS[kind](pen);
  drawFruit(pen, size, kind === 'ice' ? 'asleep' : mood);
  if (kind === 'ice') drawIce(pen);
}
