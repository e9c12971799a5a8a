/** A porch, a diner, a rooftop and a club, and the twelve-bar blues that is heard in them. */
import { range } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  disc,
  fade,
  glow,
  ORIGIN,
  type Pen,
  placed,
  polygon,
  rect,
  type Rect,
  shape,
  type Tune,
  xy,
} from '@playloft/engine/stage';
import { boards, casement, drapes, pendantLamp } from '../../kits/cardroom/view/indoors';
import {
  below,
  bulbs,
  clouds,
  hills,
  orb,
  rowOf,
  sky,
  skyline,
  standing,
  stars,
  strewn,
} from '../../kits/cardroom/view/outdoors';
import type { Room } from '../../kits/cardroom/view/parts';
import { drawPieces } from '../../kits/cardroom/view/portrait';
import { printOver, rosette, type Surface } from '../../kits/cardroom/view/venue';
import { SPADES } from '../../kits/cards/deck';
import { drawPip } from '../../kits/cards/view/faces';
import { LADDER } from '../ladder';
import { opponent } from '../opponent';
import type { Move, Seen } from '../state';
import { CAST } from './cast';

const TRIM = '#f7ecdc';

function porch(pen: Pen, view: Rect): void {
  sky(pen, view, ['#4b3f9e', '#e8739a', '#ffc98a']);
  clouds(pen, view, fade('#ffd9c9', 0.55));
  orb(pen, view, 62, 0.36, '#fff0b8');
  hills(pen, view, 0.44, 6, '#6b4f96');
  hills(pen, view, 0.53, 9, '#33507a');
  for (const spot of strewn(below(view, 0.35), 26)) glow(pen, spot, 5, '#f4ff9a', 0.95);
  rowOf(pen, view, 0.58, 15, () =>
    drawPieces(pen, [['M-3 0H3V10Q6 20 3 32V120H-3V32Q-6 20-3 10z', TRIM]]),
  );
  box(pen, { ...below(view, 0.56), height: 7 }, 0, { fill: TRIM, stroke: '#8d7a8f', width: 1 });
  rowOf(pen, view, 0, 350, () =>
    placed(pen, { x: 175 }, () =>
      drawPieces(pen, [['M-44 0H44V14Q12 16 7 48V260H-7V48Q-12 16-44 14z', TRIM]]),
    ),
  );
  bulbs(pen, view, '#ffd98a');
}

function diner(pen: Pen, view: Rect): void {
  box(pen, view, 0, '#8fd8cf');
  rowOf(pen, view, 0.14, 122, () =>
    casement(pen, rect(-50, 0, 100, 74), 16, '#e6edf2', (glass) => {
      sky(pen, glass, ['#1c1a55', '#7a3f95']);
      skyline(pen, glass, 1.1, '#2a2560', '#ffd98a');
    }),
  );
  rowOf(pen, view, 0.54, 10, (index) => {
    for (const row of range(2))
      box(pen, rect(0, 10 * row, 10, 10), 0, (index + row) % 2 ? '#2a2440' : '#fffaf0');
  });
  rowOf(pen, view, 0.63, 26, () =>
    drawPieces(pen, [['M-13 8Q-13 0 0 0T13 8V120H-13z', '#d9364a']]),
  );
  rowOf(pen, view, 0.16, 122, () => placed(pen, { x: 61 }, () => pendantLamp(pen, '#e2483d')));
}

function rooftop(pen: Pen, view: Rect): void {
  sky(pen, view, ['#0e1140', '#35308a', '#b2528f']);
  stars(pen, view);
  orb(pen, view, -62, 0.24, '#fdf6d8');
  skyline(pen, view, 0.55, '#4a3a8c', '#c9a6e8');
  skyline(pen, view, 0.74, '#201c52', '#ffd98a');
  standing(pen, view, 64, 0.36, 0.8, () =>
    drawPieces(pen, [
      ['M-14 14L-19 90H-15L-10 14zM14 14L19 90H15L10 14z', '#2a2440'],
      ['M-16-16H16V16H-16z', '#8a5a48'],
      ['M-20-16L0-30L20-16z', '#5a3a44'],
    ]),
  );
  bulbs(pen, view, '#ffb86b');
}

function club(pen: Pen, view: Rect): void {
  drapes(pen, view, '#2a2f9c');
  boards(pen, view, 0.7, '#4a2438');
  rowOf(pen, view, 0, 124, (index) => {
    polygon(
      pen,
      [xy(-4, 0), xy(4, 0), xy(56, view.height), xy(-56, view.height)],
      fade('#ffe9b8', 0.14),
    );
    placed(pen, { x: 62, y: 48 }, () => {
      const neon = index % 2 ? '#ff6fb5' : '#5fe6ff';
      glow(pen, ORIGIN, 44, neon, 0.6);
      if (index % 2)
        shape(pen, 'M-6 10a5 4 0 1 1 0-1V-14L12-18V6a5 4 0 1 1 0-1M-6-7L12-11', {
          stroke: '#ffe3f2',
          width: 2.4,
        });
      else drawPip(pen, SPADES, ORIGIN, 16, '#d9faff');
    });
  });
}

/** Velvet with a fan pattern, and a record in the middle. */
const velvet: Surface = (pen, area, { cloth }) => {
  printOver(pen, area, 26, () =>
    shape(pen, 'M-13 13A13 13 0 0 1 13 13M-7 13A7 7 0 0 1 7 13', {
      stroke: fade('#ffffff', 0.05),
      width: 1.2,
    }),
  );
  placed(pen, { ...centreOf(cloth), scale: Math.min(1, cloth.height / 160) }, () => {
    disc(pen, xy(0, 6), 74, fade('#0a0618', 0.4));
    for (const groove of range(8))
      disc(pen, xy(0, 6), 34 + 5 * groove, { stroke: fade('#ffffff', 0.07), width: 1 });
    placed(pen, { y: 6, angle: -0.8 }, () =>
      rosette(pen, 2, () => shape(pen, 'M-6-30L-15-71Q0-75 15-71L6-30z', fade('#ffffff', 0.07))),
    );
    disc(pen, xy(0, 6), 27, fade('#ffd166', 0.55));
    drawPip(pen, SPADES, xy(0, 6), 15, fade('#1a1440', 0.8));
  });
};

const BLUES: Tune = {
  beatsPerMinute: 92,
  optional: true,
  chords: 'C C C C F F C C G F C G  C F C C F F C C G F C C',
  voices: [
    {
      instrument: 'piano',
      volume: 0.75,
      notes: `
      G4 . Bb4 C5 Eb5 E5 C5 . | Bb4 - G4 - . . . . | G4 . Bb4 C5 Eb5 E5 G5 . | Bb5 - G5 E5 C5 - . . |
      F5 - Eb5 C5 A4 - C5 . | Eb5 - C5 - . . A4 Bb4 | C5 - G4 - E4 - G4 . | C5 - - - . . . . |
      D5 - F5 G5 - F5 D5 . | C5 - Eb5 F5 - Eb5 C5 . | Eb5 E5 C5 G4 Bb4 - C5 . | D5 - B4 - G4 - . .`,
    },
    { instrument: 'bass', octave: 2, notes: '1 . 3 . 5 . 3 .', volume: 0.7 },
    { instrument: 'hat', notes: 'o . x o o . x o', volume: 0.3, from: 0.3 },
    { instrument: 'brass', notes: '. . 35 . . . . 35', octave: 4, volume: 0.3, from: 0.7 },
  ],
};

export const ROOM: Room<Seen, Move> = {
  color: '#2c3fa8',
  tune: BLUES,
  ladder: LADDER,
  cast: CAST,
  opponent,
  surface: velvet,
  venues: [
    { top: '#2b4a9e', rim: '#b9773f', paint: porch },
    { top: '#1f6a8c', rim: '#b9c4d2', paint: diner },
    { top: '#453396', rim: '#6d4a58', paint: rooftop },
    { top: '#6b1a48', rim: '#d6a23f', paint: club },
  ],
};
