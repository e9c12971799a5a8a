/** A beach, a reef, a wreck and the ice. The table is the pond itself. */
import { at } from '@playloft/engine/rules';
import {
  box,
  disc,
  downward,
  fade,
  glow,
  ORIGIN,
  type Pen,
  placed,
  polygon,
  type Rect,
  shape,
  type Tune,
  xy,
} from '@playloft/engine/stage';
import {
  clouds,
  hills,
  orb,
  rowOf,
  sky,
  snowfall,
  standing,
  strewn,
  water,
} from '../../kits/cardroom/view/outdoors';
import type { Room } from '../../kits/cardroom/view/parts';
import { drawPieces } from '../../kits/cardroom/view/portrait';
import { printOver, type Surface } from '../../kits/cardroom/view/venue';
import { LADDER } from '../ladder';
import { opponent } from '../opponent';
import type { Move, Seen } from '../state';
import { CAST } from './cast';
import { drawCreature, drawPictureCard } from './creatures';

const CORALS = ['#ff7d9c', '#ffb02e', '#b388ff', '#ff6b4a'];
const CORAL =
  'M-4 10V-8Q-20-10-19-30H-12Q-12-18-4-17V-40Q0-46 4-40V-24Q12-24 12-34H19Q20-16 4-15V10z';
const KELP = 'M0 10Q-12-14-2-34T-2-84Q14-56 6-34T8 10z';
const FROND = 'M0 0Q20-22 48 2Q22-8 0 0z';

function beach(pen: Pen, view: Rect): void {
  sky(pen, view, ['#4fc3ff', '#dff8ff']);
  orb(pen, view, 66, 0.17, '#fff3a0');
  clouds(pen, view, '#ffffff');
  water(pen, view, 0.4, ['#19a7e0', '#8ff0e6']);
  hills(pen, view, 0.54, 3, '#ffffff');
  hills(pen, view, 0.56, 3, '#ffe6a8');
  rowOf(pen, view, 0.24, 300, () =>
    placed(pen, { x: 150 }, () => {
      drawPieces(pen, [['M-3 0Q-12 50-4 110H9Q-2 50 4 0z', '#b9824a']]);
      for (const angle of [-0.7, 0, 0.7])
        for (const side of [-1, 1])
          placed(pen, { angle: side * angle, scale: xy(side, 1) }, () =>
            drawPieces(pen, [[FROND, '#2fb866']]),
          );
    }),
  );
  standing(pen, view, -78, 0.6, 0.9, () =>
    drawPieces(pen, [
      ['M0-44L12-39L0-35V-26z', '#ff4d6d'],
      ['M-22 0V-20h5v4h4v-4h5V-28h16V-20h5v4h4v-4h5V0z', '#f0c470'],
      ['M-4 0V-9Q0-14 4-9V0z', '#9c6a36'],
    ]),
  );
}

function seabed(pen: Pen, view: Rect, depths: string[], sand: string): void {
  box(pen, view, 0, downward(pen, view, depths));
  rowOf(pen, view, 0, 84, () =>
    polygon(
      pen,
      [ORIGIN, xy(22, 0), xy(84, view.height), xy(30, view.height)],
      fade('#ffffff', 0.09),
    ),
  );
  rowOf(pen, view, 0.64, 58, (index) =>
    placed(pen, { scale: 0.7 + (index % 3) * 0.2 }, () => shape(pen, KELP, fade('#0f7a5f', 0.7))),
  );
  hills(pen, view, 0.62, 5, sand);
  strewn(view, 26).forEach((spot, index) =>
    disc(pen, spot, 1.5 + (index % 4), { stroke: fade('#ffffff', 0.5), width: 1 }),
  );
}

function reef(pen: Pen, view: Rect): void {
  seabed(pen, view, ['#3fd6e8', '#1479c9'], '#f2d9a0');
  rowOf(pen, view, 0.66, 41, (index) =>
    placed(pen, { y: 14 * (index % 3), angle: 0.2 * Math.sin(index) }, () =>
      drawPieces(pen, [[CORAL, at(CORALS, index % 4)]]),
    ),
  );
  rowOf(pen, view, 0.2, 130, (index) =>
    placed(pen, { x: 65, y: 12 * Math.sin(index * 2), scale: 0.42 }, () =>
      drawCreature(pen, index % 2 ? 1 : 6),
    ),
  );
}

function wreck(pen: Pen, view: Rect): void {
  seabed(pen, view, ['#1a7ab0', '#122a6b'], '#8f8aa8');
  standing(pen, view, -96, 0.62, 1.1, () =>
    drawPieces(pen, [
      ['M-6-30L8-98L13-97L2-30z', '#4a3040'],
      ['M10-90L50-78L38-68L44-54L4-58z', '#b9c9d6'],
      ['M-78-54L62-26L50-14L58-6L44 8H-46Q-72-14-78-54z', '#6b4538'],
      ['M-42-30a6 6 0 1 0 .1 0zM-14-24a6 6 0 1 0 .1 0zM14-18a6 6 0 1 0 .1 0z', '#ffd98a'],
    ]),
  );
  standing(pen, view, 84, 0.6, 1, () => {
    glow(pen, xy(0, -16), 50, '#ffd23f', 0.7);
    drawPieces(pen, [
      ['M-19-16Q-22-40 0-40T19-16z', '#6b3a24'],
      ['M-18-14Q0-32 18-14z', '#ffd23f'],
      ['M-20-15H20V4H-20z', '#9c5a30'],
      ['M-4-15H4V-5H-4z', '#ffd23f'],
    ]);
  });
}

function ice(pen: Pen, view: Rect): void {
  sky(pen, view, ['#7f8fe8', '#ffd6e6']);
  water(pen, view, 0.42, ['#5aa8dc', '#2a6bb0']);
  rowOf(pen, view, 0.47, 110, (index) =>
    placed(pen, { x: 55, scale: 0.7 + (index % 3) * 0.25 }, () =>
      drawPieces(pen, [
        ['M-40 0L-26-28L-14-24L2-54L20-26L28-30L42 0z', '#f2f8ff'],
        ['M2-54L20-26L28-30L42 0H6z', '#b5d6f5'],
      ]),
    ),
  );
  hills(pen, view, 0.6, 4, '#f2f8ff');
  snowfall(pen, view);
}

const ripples: Surface = (pen, area) =>
  printOver(pen, area, 46, (index) =>
    placed(pen, { angle: Math.sin(index * 3) * 0.3, scale: 0.8 + (index % 3) * 0.2 }, () => {
      shape(pen, 'M-20 0Q-10-8 0 0T20 0', { stroke: fade('#ffffff', 0.16), width: 2 });
      if (index % 5 === 0)
        shape(pen, 'M-10 18Q0 10 9 18L15 13V23L9 18Q0 26-10 18z', fade('#06305a', 0.18));
    }),
  );

const CALYPSO: Tune = {
  beatsPerMinute: 112,
  chords: 'C C F C G G C C F F C Am F G C C  C C F C G G C C F F C Am F G C C',
  voices: [
    {
      instrument: 'steelDrum',
      volume: 0.65,
      notes: `
      E5 . G5 . . E5 C5 . | E5 G5 . E5 G5 - . . | F5 . A5 . . F5 C5 . | E5 - C5 - . . . . |
      D5 . G5 . . D5 B4 . | D5 F5 . D5 F5 - . . | E5 . D5 C5 . G4 A4 B4 | C5 - - - . . . . |
      A5 . A5 G5 . F5 . A5 | C6 - A5 - . . . . | G5 . G5 F5 . E5 . G5 | A5 - E5 - . . . . |
      F5 . E5 D5 . C5 . A4 | B4 . D5 G5 . F5 . D5 | C5 . E5 G5 . E5 . G5 | C6 - - - . . . .`,
    },
    { instrument: 'bass', notes: '1 . . 3 . . 5 .', octave: 2, volume: 0.55 },
    { instrument: 'marimba', notes: '. 35 . 35', octave: 4, volume: 0.3, from: 0.3 },
    { instrument: 'hat', notes: 'x . o x . o x .', volume: 0.2, from: 0.6 },
  ],
};

export const ROOM: Room<Seen, Move> = {
  color: '#f2683c',
  tune: CALYPSO,
  ladder: LADDER,
  cast: CAST,
  opponent,
  surface: ripples,
  face: drawPictureCard,
  venues: [
    { top: '#17b0d9', rim: '#f2cf8a', paint: beach },
    { top: '#12a8b8', rim: '#ff9db0', paint: reef },
    { top: '#2468c4', rim: '#9c6a42', paint: wreck },
    { top: '#3a92dc', rim: '#e6f2ff', paint: ice },
  ],
};
