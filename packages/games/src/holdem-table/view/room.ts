/** A campfire, a saloon, a silver mine and Main Street, with a stitched baize in each. */
import { at } from '@playloft/engine/rules';
import {
  box,
  disc,
  fade,
  glow,
  ORIGIN,
  oval,
  type Pen,
  placed,
  rect,
  type Rect,
  shape,
  type Tune,
  xy,
} from '@playloft/engine/stage';
import { boards, bottleShelf, pendantLamp, wallpaper } from '../../kits/cardroom/view/indoors';
import {
  below,
  clouds,
  hills,
  orb,
  rowOf,
  sky,
  stars,
  strewn,
} from '../../kits/cardroom/view/outdoors';
import type { Room } from '../../kits/cardroom/view/parts';
import { drawPieces } from '../../kits/cardroom/view/portrait';
import { printOver, type Surface } from '../../kits/cardroom/view/venue';
import { LADDER } from '../ladder';
import { opponent } from '../opponent';
import type { Move, Seen } from '../state';
import { CAST } from './cast';

const MESA = 'M-74 20L-50-8L-45-44H-12L-8-20H6L9-52H22L26-14L62 20z';
const CACTUS =
  'M-5 30V-6Q-19-6-19-20V-30Q-15-36-11-30V-18Q-11-14-5-14V-44Q0-52 5-44V-22Q11-22 11-27V-36Q15-42 19-36V-26Q19-14 5-14V30z';
const FRONTS = ['#c9553a', '#5f9ca0', '#e0b35a', '#9c6a8f'];

function campfire(pen: Pen, view: Rect): void {
  sky(pen, view, ['#2f2470', '#d9527a', '#ffb35a']);
  stars(pen, { ...view, height: view.height * 0.18 });
  orb(pen, view, -110, 0.22, '#ffe9b8');
  rowOf(pen, view, 0.46, 190, () => placed(pen, { x: 110 }, () => shape(pen, MESA, '#7a2f55')));
  hills(pen, view, 0.52, 3, '#a8503f');
  rowOf(pen, view, 0.5, 156, (index) =>
    placed(pen, { y: 22 * (index % 2) }, () => drawPieces(pen, [[CACTUS, '#2a6b52']])),
  );
  rowOf(pen, view, 0.9, 660, () =>
    placed(pen, { x: 330 }, () => glow(pen, ORIGIN, 110, '#ffa53d', 0.8)),
  );
}

function saloon(pen: Pen, view: Rect): void {
  wallpaper(pen, view, '#8f2430', 'M0-9Q7 0 0 9Q-7 0 0-9z');
  bottleShelf(pen, view, 0.36, '#5c3420');
  boards(pen, view, 0.56, '#6b3e22');
  rowOf(pen, view, 0.12, 220, () => placed(pen, { x: 110 }, () => pendantLamp(pen, '#e0b34f')));
}

function mine(pen: Pen, view: Rect): void {
  box(pen, view, 0, '#3a3048');
  strewn(view, Math.round(view.width / 4)).forEach((spot, index) =>
    placed(pen, { ...spot, angle: index, scale: index % 9 ? 1 + (index % 3) * 0.4 : 0.4 }, () =>
      drawPieces(pen, [
        [
          'M-14-6L-3-13L13-8L15 6L2 12L-12 8z',
          index % 9 ? at(['#4f4460', '#5a4c66', '#453a55'], index % 3) : '#d9f2ff',
        ],
      ]),
    ),
  );
  rowOf(pen, view, 0, 214, () =>
    placed(pen, { x: 107 }, () => {
      drawPieces(pen, [
        [
          'M-7 0H7V260H-7zM-107 0H107V20H-107zM7 52L38 20H48L7 62zM-7 52L-38 20H-48L-7 62z',
          '#8a5a32',
        ],
      ]);
      placed(pen, { x: 56, y: 46 }, () => pendantLamp(pen, '#b8402f'));
    }),
  );
}

function mainStreet(pen: Pen, view: Rect): void {
  sky(pen, view, ['#4fb0f0', '#fdf0c8']);
  clouds(pen, view, '#ffffff');
  rowOf(pen, view, 0.3, 84, (index) =>
    placed(pen, { y: 11 * Math.sin(index * 2) }, () => {
      drawPieces(pen, [
        ['M-40 130V-6H-26V-20H26V-6H40V130z', at(FRONTS, index % 4)],
        ['M-20-14H20V-3H-20z', '#fff3dc'],
        ['M-43 42L-38 30H38L43 42z', '#6b4226'],
      ]);
      for (const x of [-29, -7, 15])
        box(pen, rect(x, 6, 14, 18), 1, { fill: '#35486b', stroke: '#fff3dc', width: 1.5 });
    }),
  );
  box(pen, below(view, 0.72), 0, '#e6bd7c');
}

const baize: Surface = (pen, area, { table }) => {
  printOver(pen, area, 40, () =>
    shape(pen, 'M-5 6A7 7 0 1 1 5 6', { stroke: fade('#ffffff', 0.05), width: 3 }),
  );
  printOver(pen, area, 7, (index) =>
    disc(pen, xy(Math.sin(index * index) * 3, 0), 0.6, fade('#000000', 0.1)),
  );
  oval(pen, table.centre, table.radiusX - 30, table.radiusY - 30, {
    stroke: fade('#ffe3a3', 0.4),
    width: 1.2,
    dash: [6, 5],
  });
};

const TRAIL: Tune = {
  beatsPerMinute: 90,
  optional: true,
  chords: 'Em Em D Em G D Em B C G B Em  Em Em D Em G D Em B C G B Em',
  voices: [
    {
      instrument: 'flute',
      volume: 0.6,
      notes: `
      B4 - - - E5 - G5 - | F#5 - E5 - B4 - - - | A4 - D5 - F#5 - - E5 | E5 - - - - - . . |
      D5 - G5 - B5 - - A5 | A5 - F#5 - D5 - - - | G5 - F#5 E5 B4 - E5 - | D#5 - - - - - . . |
      E5 - G5 - C6 - B5 A5 | B5 - G5 - D5 - - - | F#5 - A5 - G5 - F#5 - | E5 - - - - - . .`,
    },
    { instrument: 'guitar', notes: '1 . 35 35 5 . 35 35', volume: 0.5 },
    { instrument: 'bass', notes: '1 - . . 5 - . .', octave: 2, volume: 0.6, from: 0.2 },
    { instrument: 'snare', notes: 'o . o o', volume: 0.2, from: 0.6 },
  ],
};

export const ROOM: Room<Seen, Move> = {
  color: '#9c4a1a',
  tune: TRAIL,
  ladder: LADDER,
  cast: CAST,
  opponent,
  surface: baize,
  shortHands: true,
  venues: [
    { top: '#3d6b35', rim: '#7a4526', paint: campfire },
    { top: '#17663f', rim: '#3f2018', paint: saloon },
    { top: '#2f5560', rim: '#8a6a44', paint: mine },
    { top: '#1d6b4f', rim: '#a8602f', paint: mainStreet },
  ],
};
