/** The chessmen, drawn round the origin in a square of 100 units. */
import { at } from '@playloft/engine/rules';
import {
  darken,
  disc,
  fade,
  lighten,
  linear,
  ORIGIN,
  type Pen,
  placed,
  rectAround,
  shadow,
  shape,
} from '@playloft/engine/stage';

export const PIECE_UNITS = 100;
export const PIECE_AREA = rectAround(ORIGIN, PIECE_UNITS + 8);

const IVORY = { body: '#f8ecd2', edge: '#5a3a1e', groove: '#a9814d' };
const EBONY = { body: '#3f3a63', edge: '#120d26', groove: '#a79fe0' };
const GOLD = '#ffc53d';

interface Carving {
  /** From back to front. */
  parts: string[];
  grooves: string;
  /** Gold beads: x, y and radius. */
  beads?: [number, number, number][];
  gold?: string;
}

const BASE = 'M-28 41v-5q0-8 8-9h40q8 1 8 9v5z';
const CARVINGS: Carving[] = [
  {
    parts: [
      'M-17 28C-10 19-8 11-7 2h14C8 11 10 19 17 28z',
      'M-14-15a14 14 0 1 1 28 0a14 14 0 1 1-28 0z',
      'M-14 5q-4-7 3-9h22q7 2 3 9z',
    ],
    grooves: '',
  },
  {
    parts: [
      'M-20 28C-20 14-7 9-3-5C-9 0-14-1-18 3Q-24 8-30 3Q-35-3-30-9C-24-16-21-25-12-31L-11-43L0-34C19-33 28-12 22 28z',
    ],
    grooves: 'M5-27C17-21 19-4 16 20M-27-3l1-1M-23 3l4-4',
    beads: [[-11, -19, 3.2]],
  },
  {
    parts: [
      'M-18 28C-10 21-8 14-8 8h16C8 14 10 21 18 28z',
      'M0-36C12-27 20-17 17-6Q15 0 10 3h-20Q-15 0-17-6C-20-17-12-27 0-36z',
      'M-16 11q-4-7 3-9h26q7 2 3 9z',
    ],
    grooves: 'M8-24L-1-11',
    beads: [[0, -38, 5.5]],
  },
  {
    parts: ['M-19 28L-15-13h30L19 28z', 'M-23-36h11v8h7v-8h10v8h7v-8h11v17l-6 8h-34l-6-8z'],
    grooves: 'M-13 3h14M1 3v12M-6 15h20',
  },
  {
    parts: [
      'M-20 28L-15 12-29-24-14-8-15-33-5-10 0-38 5-10 15-33 14-8 29-24 15 12 20 28z',
      'M-18 18q-3-6 3-8h30q6 2 3 8z',
    ],
    grooves: '',
    beads: [
      [-29, -25, 4.5],
      [-15, -34, 4.5],
      [0, -40, 5],
      [15, -34, 4.5],
      [29, -25, 4.5],
    ],
  },
  {
    parts: [
      'M-8-12C-11-30 11-30 8-12z',
      'M-20 28L-15 12C-35-3-30-20-16-20Q-5-20 0-10Q5-20 16-20C30-20 35-3 15 12L20 28z',
      'M-18 18q-3-6 3-8h30q6 2 3 8z',
    ],
    grooves: 'M0-8V7',
    gold: 'M-3.5-47h7v6h6v7h-6v9h-7v-9h-6v-7h6z',
  },
];

export function drawPiece(pen: Pen, piece: number): void {
  const { body, edge, groove } = piece > 0 ? IVORY : EBONY;
  const { parts, grooves, beads = [], gold } = at(CARVINGS, Math.abs(piece) - 1);
  const turned = linear(pen, { x: -28, y: 0 }, { x: 28, y: 0 }, [
    body,
    [0.28, lighten(body, piece > 0 ? 0.8 : 0.3)],
    [0.6, body],
    darken(body, 0.28),
  ]);
  const outline = { stroke: edge, width: 3 };
  shadow(pen, { x: 4, y: 41 }, 38, 9, 0.45);
  if (gold) shape(pen, gold, { ...outline, fill: GOLD });
  for (const part of [...parts, BASE]) shape(pen, part, { ...outline, fill: turned });
  shape(pen, grooves, { stroke: groove, width: 2.6 });
  shape(pen, 'M-22 34q1-3 5-3h9', { stroke: fade('#ffffff', piece > 0 ? 0.9 : 0.4), width: 2 });
  for (const [x, y, radius] of beads) {
    placed(pen, { x, y }, () =>
      disc(pen, ORIGIN, radius, { fill: GOLD, stroke: edge, width: 2.2 }),
    );
  }
}
