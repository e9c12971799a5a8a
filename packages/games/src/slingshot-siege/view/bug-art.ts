/** The brigade. Each is drawn round the origin with a radius of 20, and faces right. */
import {
  centreOf,
  disc,
  glow,
  ORIGIN,
  oval,
  type Pen,
  placed,
  type Rect,
  shape,
  text,
  xy,
} from '@playloft/engine/stage';
import { drawEye, INK, lit, mirrored } from '../../kits/arcade/view/toon';
import type { Bug } from '../state';

export const BUG_COLORS: Record<Bug, string> = {
  pillbug: '#5d8fe0',
  ladybirds: '#f0413c',
  beetle: '#18b39a',
  firefly: '#ffb21f',
  spider: '#f06fb5',
};

const BEHIND: Record<Bug, (pen: Pen) => void> = {
  pillbug: (pen) => shape(pen, 'M6-18q2-10 11-11M12-15q6-7 14-5', { stroke: INK, width: 2 }),
  ladybirds(pen) {
    shape(pen, 'M4-18q0-8 5-11M12-15q4-6 10-6', { stroke: INK, width: 2 });
    for (const tip of [xy(9, -29), xy(22, -21)]) disc(pen, tip, 2.8, INK);
  },
  beetle: (pen) =>
    shape(
      pen,
      'M14 4Q36 2 35-24Q29-12 22-12Q24-17 20-22Q17-12 10-12z',
      lit(pen, '#ffe9b8', 30, 1.8),
    ),
  firefly(pen) {
    glow(pen, xy(-12, 6), 36, '#fff06a', 0.8);
    shape(pen, 'M0-16Q-12-40-26-30Q-26-16 0-16Q4-38-8-37', {
      fill: '#e9fbffcc',
      stroke: '#5b7fa8',
      width: 1.5,
    });
  },
  spider: (pen) =>
    mirrored(pen, () =>
      shape(pen, 'M14-8q12-12 15-1M17 0q13-6 14 6M16 8q11 0 11 12M10 14q8 3 7 11', {
        stroke: INK,
        width: 3,
      }),
    ),
};

const MARKINGS: Record<Bug, (pen: Pen) => void> = {
  pillbug: (pen) =>
    shape(pen, 'M0-19Q-9 0-1 19M-8-18Q-16 0-9 17M-15-12Q-20 0-15 12', {
      stroke: '#2b4a91',
      width: 1.8,
    }),
  ladybirds(pen) {
    for (const spot of [xy(-11, -7), xy(-11, 7), xy(-2, 14), xy(-3, -14)])
      disc(pen, spot, 3.8, INK);
  },
  beetle: (pen) => shape(pen, 'M-1-19Q-8 0-1 19M-5 0H-19', { stroke: '#0b6258', width: 2 }),
  firefly: (pen) =>
    shape(pen, 'M-6-19Q-13 0-6 19A20 20 0 0 1-6-19z', {
      fill: '#fffbb0',
      stroke: '#8a5410',
      width: 1.6,
    }),
  spider: (pen) => shape(pen, 'M-11-6l5 6l-5 7l-5-7z', '#fff0f8'),
};

export function drawBug(pen: Pen, bug: Bug, isYelling = false): void {
  BEHIND[bug](pen);
  disc(pen, ORIGIN, 20, lit(pen, BUG_COLORS[bug], 20, 2));
  MARKINGS[bug](pen);
  shape(pen, 'M-13-11q4-5 9-6', { stroke: '#ffffff90', width: 2.4 });
  for (const x of [3, 13]) drawEye(pen, xy(x, -3), 5.2, xy(0.8, 0));
  shape(pen, 'M-2-11l8 2M18-11l-7 2', { stroke: INK, width: 2 });
  if (isYelling) oval(pen, xy(9, 10), 4.5, 4, { fill: '#a3203c', stroke: INK, width: 1.5 });
  else shape(pen, 'M4 8q5 5 10 0', { stroke: INK, width: 1.8 });
}

/** A bug's button, with how many of its kind are left. */
export function drawSeat(pen: Pen, area: Rect, bug: Bug, count: number, isLoaded: boolean): void {
  placed(pen, { ...centreOf(area), scale: isLoaded ? 1.06 : 0.92 }, () => {
    disc(pen, xy(0, 3), 29, '#00000040');
    disc(pen, ORIGIN, 29, {
      fill: isLoaded ? '#fff6cf' : '#c9b48c',
      stroke: isLoaded ? '#ffc21f' : '#6b4524',
      width: 4,
    });
    placed(pen, { x: -1, y: 2, scale: 0.82 }, () => drawBug(pen, bug));
    disc(pen, xy(21, 20), 11, { fill: INK, stroke: '#ffffff', width: 2 });
    text(pen, String(count), xy(21, 20), { size: 15, color: '#ffffff', weight: 700 });
  });
}
