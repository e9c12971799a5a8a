/** What lies in a garden, each drawn round the middle of its cell. */
import { at, range, TAU } from '@playloft/engine/rules';
import {
  box,
  disc,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  rect,
  rectAround,
  shadow,
  shape,
  xy,
} from '@playloft/engine/stage';
import { drawEye, INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';

const PETALS = ['#ff6fae', '#ffffff', '#ffb02e', '#b58cff'];
const LEAF = '#2f9e44';

export function drawBerry(pen: Pen): void {
  shadow(pen, xy(2, 12), 11, 4, 0.35);
  shape(
    pen,
    'M0 14C-9 10-14 1-12-5q3-7 12-5q9-2 12 5c2 6-3 15-12 19z',
    lit(pen, '#ff2e4d', 14, 1.5),
  );
  for (const [x, y] of [
    [-6, -2],
    [0, 0],
    [6, -2],
    [-4, 5],
    [4, 5],
    [0, 9],
  ] as const)
    oval(pen, xy(x, y), 0.9, 1.4, '#ffe9a8');
  shape(pen, 'M0-7l-9-1 5-4-2-4 6 2 1-4 2 4 5-1-2 4 4 4z', outlined('#3fc14f', 1.1));
}

function drawBed(pen: Pen): void {
  disc(pen, ORIGIN, 14, outlined('#7a4a2b', 1.4));
  for (const leaf of range(4))
    placed(pen, { angle: (leaf + 0.5) * (TAU / 4) }, () =>
      shape(pen, 'M0 0q8-9 18 0q-10 9-18 0z', outlined(LEAF, 1)),
    );
}

export function drawBud(pen: Pen): void {
  drawBed(pen);
  shape(
    pen,
    'M0-15c9 5 12 12 10 18q-3 7-10 7t-10-7c-2-6 1-13 10-18z',
    lit(pen, '#ff8fc4', 14, 1.5),
  );
  mirrored(pen, () => shape(pen, 'M2 0q2.5 2.5 5 0', { stroke: INK, width: 1.3 }));
  disc(pen, xy(0, 5), 1.2, INK);
}

export function drawFlower(pen: Pen, kind: number): void {
  const color = at(PETALS, kind % PETALS.length);
  for (const petal of range(8))
    placed(pen, { angle: (petal * TAU) / 8 }, () =>
      oval(pen, xy(11, 0), 7.5, 5, outlined(color, 1)),
    );
  disc(pen, ORIGIN, 8.5, lit(pen, '#ffd93b', 9, 1.2));
  mirrored(pen, () => disc(pen, xy(3, -1.5), 1.2, INK));
  shape(pen, 'M-3 2q3 4 6 0', { stroke: INK, width: 1.2 });
}

export function drawKey(pen: Pen): void {
  shadow(pen, xy(2, 12), 11, 4, 0.35);
  placed(pen, { angle: -0.7 }, () => {
    shape(pen, 'M-3-3H16V8H12V3H9V7H5V3H-3z', lit(pen, '#ffc21f', 14, 1.4));
    disc(pen, xy(-8, 0), 8, lit(pen, '#ffc21f', 14, 1.4));
    disc(pen, xy(-8, 0), 3, '#7a4a2b');
  });
}

export function drawGate(pen: Pen): void {
  shadow(pen, xy(2, 13), 18, 5, 0.3);
  for (const y of [-5, 5]) box(pen, rect(-16, y, 32, 4), 1, outlined('#e9dcc3', 1));
  for (const x of [-10, 0, 10])
    placed(pen, { x }, () => shape(pen, 'M-3.5 14V-9L0-15l3.5 6v23z', outlined('#fffaf0', 1.1)));
  box(pen, rectAround(xy(0, 3), 9, 8), 2, outlined('#ffc21f', 1.1));
}

export function drawMolehill(pen: Pen, flag: string): void {
  oval(pen, xy(0, 1), 18, 16, lit(pen, '#a06a3c', 18, 1.4));
  oval(pen, ORIGIN, 12.5, 11, { fill: '#24120c', stroke: flag, width: 2.5 });
}

/** Facing right. */
export function drawSnail(pen: Pen): void {
  shadow(pen, xy(1, 12), 15, 4, 0.35);
  shape(pen, 'M-16 12q8-6 20-6q1-13 7-13t5 9q0 10-8 10z', outlined('#f6dfa4', 1.3));
  shape(pen, 'M9-6l-1-7M13-6l3-6', { stroke: '#8a6a2a', width: 1.6 });
  for (const eye of [xy(8, -13), xy(16, -12)]) drawEye(pen, eye, 2.6, xy(1, 0));
  disc(pen, xy(-4, -1), 11.5, lit(pen, '#e8742c', 12, 1.5));
  shape(pen, 'M-4-1a2 2 0 0 1 3 2a4.5 4.5 0 0 1-8-3a7.5 7.5 0 0 1 13-1', {
    stroke: '#7d3410',
    width: 1.5,
  });
}

export function drawAnts(pen: Pen, stride: number): void {
  mirrored(pen, (side) =>
    placed(pen, { x: 10, y: 11 }, () => {
      for (const leg of [-3, 0, 3])
        line(pen, [xy(leg, 0), xy(1.4 * leg + side * stride, 6)], INK, 1.2);
      for (const [x, radius] of [
        [-4, 3],
        [0, 2.2],
        [4.5, 3.2],
      ] as const)
        disc(pen, xy(x, 0), radius, '#4a2218');
      disc(pen, xy(5.5, -1), 1.2, '#ffffff');
    }),
  );
}
