/** Each tank faces +x, and is 80 units across. */
import { at, range } from '@playloft/engine/rules';
import {
  box,
  disc,
  lighten,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  rect,
  shape,
  xy,
} from '@playloft/engine/stage';
import { drawEye, INK, lit, outlined } from '../../kits/arcade/view/toon';
import { isBoss } from '../missions';
import type { Foe, Model } from '../state';

export const SEAT_COLORS = ['#2f9df5', '#ff5d8f', '#ffc928'];
const NUTS: Record<Model, string> = {
  acorn: '#e09a3c',
  hare: '#f0c27a',
  tortoise: '#a8794a',
  magpie: '#a8401f',
};
const BUGS: Record<Foe, { color: string; marks: string; hasWings?: true }> = {
  stump: {
    color: '#9a8f86',
    marks: 'M-14 0a14 14 0 1 0 28 0a14 14 0 1 0-28 0M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0',
  },
  beetle: { color: '#ee3b3b', marks: 'M-28 0H16M-14-12h1M2-14h1M-14 12h1M2 14h1' },
  wasp: { color: '#ffd23f', marks: 'M-18-18V18M-4-23V23M10-20V20', hasWings: true },
  spider: { color: '#8a55e0', marks: 'M-18-10L8 10M-18 10L8-10' },
  snail: { color: '#4cc9b0', marks: 'M-4 0a4 4 0 0 1 8 0a10 10 0 0 1-20 0a16 16 0 0 1 32 0' },
  hornet: { color: '#ff7a1f', marks: 'M-20-14L-10 0L-20 14M-4-20L6 0L-4 20', hasWings: true },
  moth: { color: '#d8d2f0', marks: 'M-22 0H12M-10-12h1M-10 12h1', hasWings: true },
  caterpillar: { color: '#8fe03a', marks: 'M-12-12h1M-12 12h1M4-13h1M4 13h1' },
  stinkbug: { color: '#a8a83a', marks: 'M6-18L-22 0L6 18zM-4 0h1' },
  stag: { color: '#4a3f8f', marks: 'M-28 0H10M10-20V20' },
  ant: { color: '#c9642a', marks: 'M-8-22Q-2 0-8 22M8-18Q12 0 8 18' },
  pillbug: {
    color: '#8fa3bd',
    marks: 'M-20-16Q-26 0-20 16M-8-24Q-14 0-8 24M5-23Q-1 0 5 23M15-16Q11 0 15 16',
  },
  nurse: { color: '#ffffff', marks: 'M-16 0H8M-4-12V12', hasWings: true },
  bombardier: {
    color: '#2f8fd9',
    marks: 'M-16 0a11 11 0 1 0 22 0a11 11 0 1 0-22 0M-8 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0',
  },
  firefly: { color: '#d8ff4f', marks: 'M4-22V22M4 0H20', hasWings: true },
  cocoon: { color: '#f0e2c0', marks: 'M-24-10L-6 22M-14-22L10 18M2-23L20 6' },
  queen: { color: '#e8843a', marks: 'M-18-14L6-14L-4-7L8 0L-4 7L6 14L-18 14z', hasWings: true },
  mantis: {
    color: '#6fdc4a',
    marks: 'M-26 0H14M-16-14L-4 0L-16 14M-2-16L10 0L-2 16',
    hasWings: true,
  },
  goliath: { color: '#f3ece0', marks: 'M-26-8L14-4M-26 8L14 4M-16-19L12-14M-16 19L12 14' },
  emperor: {
    color: '#c95fe0',
    marks: 'M-18-11a6 6 0 1 0 .1 0M-18 5a6 6 0 1 0 .1 0M4-16Q12 0 4 16',
    hasWings: true,
  },
};

function drawBarrel(pen: Pen, color: string): void {
  box(pen, rect(10, -6, 36, 12), 3, outlined(color, 3));
  box(pen, rect(42, -9, 9, 18), 3, outlined(lighten(color, 0.3), 3));
}

export function drawNutTank(pen: Pen, model: Model, color: string, tread: number): void {
  for (const y of [-36, 18]) {
    box(pen, rect(-34, y, 66, 18), 8, outlined('#4a4066', 3));
    for (const link of range(5))
      line(
        pen,
        [4, 14].map((down) => xy(-28 + ((12 * link + tread) % 56), y + down)),
        '#8f86b0',
        3,
      );
  }
  drawBarrel(pen, color);
  shape(pen, 'M-14-26Q22-28 33 0Q22 28-14 26z', lit(pen, NUTS[model], 40, 3));
  shape(pen, 'M-10-29Q-36-28-36 0T-10 29z', lit(pen, color, 40, 3));
  shape(pen, 'M-22 2Q-52 16-54-4Q-50-20-38-10Q-44-2-22-6z', outlined('#d9662a', 3));
  for (const y of [-11, 11]) disc(pen, xy(-7, y), 6, outlined('#d9662a', 2.5));
  oval(pen, xy(2, 0), 15, 13, lit(pen, '#ee7f3a', 20, 2.5));
  oval(pen, xy(11, 0), 6, 7, '#ffe9cf');
  for (const y of [-6, 6]) drawEye(pen, xy(5, y), 4, xy(1, 0));
  disc(pen, xy(16, 0), 2.6, INK);
}

export function drawBug(pen: Pen, foe: Foe, tread: number): void {
  const { color, marks, hasWings } = BUGS[foe];
  for (const side of [-1, 1]) {
    for (const leg of range(foe === 'spider' ? 4 : 3)) {
      const sway = 5 * Math.sin(tread / 5 + 2 * leg + side);
      line(
        pen,
        [
          xy(12 * leg - 16, 0),
          xy(17 * leg - 20 + sway, 31 * side),
          xy(19 * leg - 26 + sway, 39 * side),
        ],
        INK,
        5,
      );
    }
    if (isBoss(foe))
      line(pen, [xy(26, 12 * side), xy(48, 24 * side), xy(60, 10 * side)], '#ffc928', 7);
  }
  for (const ring of foe === 'caterpillar' ? [2, 1] : [])
    disc(
      pen,
      xy(-12 - 19 * ring, 5 * ring * Math.sin(tread / 9 + ring)),
      23 - 4 * ring,
      lit(pen, color, 60, 3),
    );
  drawBarrel(pen, '#6a6488');
  oval(pen, xy(20, 0), 13, 16, outlined('#3a3358', 3));
  oval(pen, xy(-4, 0), 27, 25, lit(pen, color, 40, 3));
  shape(pen, marks, { stroke: INK, width: 6 });
  for (const side of hasWings ? [-1, 1] : [])
    placed(pen, { x: -12, y: 24 * side, angle: -0.5 * side }, () =>
      oval(pen, ORIGIN, 21, 9, outlined('#e8fbffd0', 2)),
    );
  for (const y of [-10, 10]) drawEye(pen, xy(25, y), 5.5, xy(1, 0));
  shape(pen, 'M-30 0H-40M-40 0q-2-13-9-9t9 9q-2 13-9 9t9-9', { stroke: '#ffd23f', width: 4 });
}

/** A pill bug, rolled up. */
export function drawBall(pen: Pen): void {
  disc(pen, ORIGIN, 32, lit(pen, BUGS.pillbug.color, 44, 3));
  shape(pen, 'M-18-25Q-30 0-18 25M-2-31Q-14 0-2 31M14-27Q4 0 14 27', { stroke: INK, width: 4 });
}

export function isModel(kind: string): kind is Model {
  return kind in NUTS;
}

export function drawTankPortrait(pen: Pen, value: string): void {
  placed(pen, { angle: -0.6, scale: 0.85 }, () =>
    drawNutTank(pen, isModel(value) ? value : 'acorn', at(SEAT_COLORS, 0), 0),
  );
}
