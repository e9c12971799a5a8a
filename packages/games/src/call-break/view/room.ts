/** A lake, a festival square, rice terraces and a high camp, with a woven cloth on every table. */
import { at, range } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  darken,
  disc,
  fade,
  glow,
  ORIGIN,
  type Pen,
  placed,
  rect,
  type Rect,
  shape,
  type Tune,
  xy,
} from '@playloft/engine/stage';
import { bricks } from '../../kits/cardroom/view/indoors';
import {
  below,
  clouds,
  garland,
  hills,
  orb,
  peaks,
  pines,
  rowOf,
  sky,
  stars,
  water,
} from '../../kits/cardroom/view/outdoors';
import type { Room } from '../../kits/cardroom/view/parts';
import { drawPieces } from '../../kits/cardroom/view/portrait';
import { printOver, rosette, type Surface } from '../../kits/cardroom/view/venue';
import { LADDER } from '../ladder';
import { opponent } from '../opponent';
import type { Move, Seen } from '../state';
import { CAST } from './cast';

const DYES = ['#2f7fe0', '#fffaf0', '#e5383b', '#2fae6b', '#ffcf33'];
const dye = (index: number): string => at(DYES, index % DYES.length);

function flags(pen: Pen, view: Rect): void {
  garland(pen, view, 17, (index) => shape(pen, 'M-6 0H6L7 13Q0 11-5 14z', dye(index)));
}

function lake(pen: Pen, view: Rect): void {
  sky(pen, view, ['#4aa8ee', '#bfe6fb', '#fff0d6']);
  clouds(pen, view, '#ffffff');
  peaks(pen, view, 0.52, '#8b9fd1', '#ffffff');
  hills(pen, view, 0.5, 7, '#3f9a6e');
  water(pen, view, 0.57, ['#7fd3e0', '#2587b8']);
  rowOf(pen, view, 0.7, 88, (index) =>
    placed(pen, { y: 14 * (index % 3) }, () =>
      drawPieces(pen, [['M-28-8Q0-1 28-8Q20 6 0 6T-28-8z', dye(2 * index)]]),
    ),
  );
  flags(pen, view);
}

function festival(pen: Pen, view: Rect): void {
  sky(pen, view, ['#2a1660', '#a33a7a', '#ff9a52']);
  stars(pen, { ...view, height: view.height * 0.3 });
  rowOf(pen, view, 0.62, 124, () => {
    for (const tier of range(3)) {
      placed(pen, { x: 62, y: -30 * tier, scale: 1 - 0.23 * tier }, () => {
        drawPieces(pen, [
          ['M-26 6V-24H26V6z', '#a8442e'],
          ['M-50-16Q-30-22-18-38H18Q30-22 50-16z', '#4a2436'],
        ]);
        for (const x of [-14, 0, 14]) box(pen, rect(x - 3.5, -12, 7, 11), 3, '#ffd98a');
      });
    }
  });
  bricks(pen, below(view, 0.64), '#b0543a');
  rowOf(pen, view, 0.64, 28, () => {
    glow(pen, xy(0, -8), 18, '#ffc14d', 0.9);
    drawPieces(pen, [
      ['M-7-5H7Q5 1 0 1T-7-5z', '#d9822b'],
      ['M0-15Q5-7 0-5Q-5-7 0-15z', '#fff0a8'],
    ]);
  });
  garland(pen, view, 7, (index) => disc(pen, ORIGIN, 4.6, index % 3 ? '#ff9a1f' : '#ffd23f'));
}

function terraces(pen: Pen, view: Rect): void {
  sky(pen, view, ['#8fc9e8', '#fdf0c8']);
  orb(pen, view, -64, 0.2, '#fff8d8');
  peaks(pen, view, 0.5, '#a5b4d6', '#ffffff');
  for (const step of range(8)) {
    const green = step % 3 === 1 ? '#d6cf52' : '#74bf4e';
    hills(pen, view, 0.42 + step * 0.07, 8, darken(green, 0.3));
    hills(pen, { ...view, y: view.y + 4 }, 0.42 + step * 0.07, 8, green);
  }
  rowOf(pen, view, 0.5, 250, () =>
    placed(pen, { x: 64 }, () =>
      drawPieces(pen, [
        ['M-14 4V-12H14V4z', '#f2d9b0'],
        ['M-20-11L-9-23H9L20-11z', '#b8552f'],
        ['M-3 4V-6H3V4z', '#4a2436'],
      ]),
    ),
  );
  flags(pen, view);
}

function camp(pen: Pen, view: Rect): void {
  sky(pen, view, ['#101a4d', '#3f4f9e', '#f2a0a0']);
  stars(pen, view);
  peaks(pen, view, 0.5, '#5a63a8', '#ffe0dc');
  pines(pen, view, 0.64, '#25406b');
  hills(pen, view, 0.66, 4, '#dfe6fa');
  rowOf(pen, view, 0.78, 112, (index) => {
    glow(pen, xy(0, -8), 44, '#ffc14d', 0.5);
    drawPieces(pen, [
      ['M-28 0Q-20-30 0-30T28 0z', index % 2 ? '#ffb02e' : '#f2602f'],
      ['M-8 0Q0-34 8 0z', '#fff0a8'],
    ]);
  });
  flags(pen, view);
}

/** Stepped diamonds in dyed thread, round a flower. */
const weave: Surface = (pen, area, { cloth }) => {
  printOver(pen, area, 34, (index) => {
    shape(
      pen,
      'M-3-15h6v4h4v4h4v4h4v6h-4v4h-4v4h-4v4h-6v-4h-4v-4h-4v-4h-4v-6h4v-4h4v-4h4z',
      fade('#1a0620', 0.13),
    );
    shape(pen, 'M0-5L5 0L0 5L-5 0z', fade(dye(index), 0.2));
  });
  placed(
    pen,
    { x: centreOf(cloth).x, y: centreOf(cloth).y + 6, scale: Math.min(1, cloth.height / 160) },
    () => {
      disc(pen, ORIGIN, 72, {
        fill: fade('#2a0a1e', 0.45),
        stroke: fade('#ffd166', 0.5),
        width: 2,
      });
      rosette(pen, 12, () => shape(pen, 'M0-28Q17-46 0-66Q-17-46 0-28z', fade('#ffb02e', 0.3)));
      rosette(pen, 8, () => shape(pen, 'M0-6Q13-20 0-34Q-13-20 0-6z', fade('#ffe9b8', 0.3)));
    },
  );
};

const TRAIL: Tune = {
  beatsPerMinute: 96,
  optional: true,
  chords: 'G G Em Em C D G G Em C D G  G G Em Em C D G G Em C D G',
  voices: [
    {
      instrument: 'flute',
      volume: 0.7,
      notes: `
      D5 - E5 G5 - - E5 D5 | B4 - D5 - - - . . | E5 - G5 A5 B5 - A5 G5 | E5 - - - . . D5 E5 |
      G5 - E5 - G5 A5 G5 E5 | D5 - A4 B4 D5 - - - | B4 D5 B4 A4 G4 - A4 B4 | G4 - - - . . . . |
      B5 - - A5 G5 - E5 - | G5 - - E5 D5 - E5 - | A5 - G5 E5 D5 - B4 A4 | G4 - - - - - . .`,
    },
    { instrument: 'guitar', notes: '1 . 5 8 . 5 8 .', volume: 0.45 },
    { instrument: 'kick', notes: 'x . . o x . o .', volume: 0.4, from: 0.3 },
    { instrument: 'bell', notes: '8 . . . . . . .', octave: 4, volume: 0.3, from: 0.7 },
  ],
};

export const ROOM: Room<Seen, Move> = {
  color: '#c2410c',
  tune: TRAIL,
  ladder: LADDER,
  cast: CAST,
  opponent,
  surface: weave,
  anticlockwise: true,
  venues: [
    { top: '#a82a30', rim: '#d9a03f', paint: lake },
    { top: '#7a2160', rim: '#d9a03f', paint: festival },
    { top: '#a8501c', rim: '#6b4226', paint: terraces },
    { top: '#7d1f34', rim: '#8a97ad', paint: camp },
  ],
};
