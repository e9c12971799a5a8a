/** A kitchen, a sleeper, a frozen lake and a fair, each with a lacquered table painted with berries. */
import { at } from '@playloft/engine/rules';
import {
  box,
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
import { boards, casement, logs, pendantLamp } from '../../kits/cardroom/view/indoors';
import {
  across,
  below,
  bulbs,
  hills,
  pines,
  rowOf,
  sky,
  snowfall,
  standing,
  stars,
  yAt,
} from '../../kits/cardroom/view/outdoors';
import type { Room } from '../../kits/cardroom/view/parts';
import { drawPieces } from '../../kits/cardroom/view/portrait';
import { printOver, rosette, type Surface } from '../../kits/cardroom/view/venue';
import { LADDER } from '../ladder';
import { opponent } from '../opponent';
import type { Move, Seen } from '../state';
import { CAST } from './cast';

const SNOW = '#eef4ff';
const PAINTS = ['#e5383b', '#2fae8f', '#ffc933', '#3f7fe0'];

function winterView(pen: Pen, glass: Rect): void {
  sky(pen, glass, ['#5a7fd0', '#f2c9d6']);
  pines(pen, glass, 0.72, '#35608a');
  hills(pen, glass, 0.8, 3, SNOW);
  snowfall(pen, glass);
}

function drawSamovar(pen: Pen): void {
  shape(pen, 'M2-66q-8-8 0-14t0-14', { stroke: fade('#ffffff', 0.6), width: 3 });
  drawPieces(pen, [
    ['M-12 0L-5-10H5L12 0z', '#c98a2b'],
    ['M-17-38Q-30-36-19-22L-17-26Q-22-33-16-34zM17-38Q30-36 19-22L17-26Q22-33 16-34z', '#8a5a1c'],
    ['M-15-44H15Q24-18 6-10H-6Q-24-18-15-44z', '#f0b83f'],
    ['M-11-44V-50H11V-44zM-2-24H2V-14H-2z', '#c98a2b'],
    ['M-8-50Q-13-63 0-64Q13-63 8-50z', '#f5f8ff'],
  ]);
}

function kitchen(pen: Pen, view: Rect): void {
  logs(pen, view, '#b9793f');
  rowOf(pen, view, 0.13, 216, () =>
    placed(pen, { x: 108 }, () => {
      casement(pen, rect(-36, 0, 72, 66), 3, '#f5f0e6', (glass) => winterView(pen, glass));
      shape(pen, 'M0 0V66M-36 24H36', { stroke: '#f5f0e6', width: 3 });
      drawPieces(pen, [
        ['M-46-8H-14Q-22 24-40 36L-38 68H-46zM46-8H14Q22 24 40 36L38 68H46z', '#d9403f'],
      ]);
    }),
  );
  box(pen, below(view, 0.64), 0, { fill: '#6b4226', stroke: '#3f2416', width: 2 });
  standing(pen, view, 66, 0.62, 1, () => drawSamovar(pen));
}

function sleeper(pen: Pen, view: Rect): void {
  boards(pen, view, 0, '#47706b');
  rowOf(pen, view, 0.12, 190, () =>
    casement(pen, rect(-80, 0, 160, 84), 16, '#c9d0dc', (glass) => winterView(pen, glass)),
  );
  rowOf(pen, view, 0.6, 44, () =>
    drawPieces(pen, [['M-22 8Q-22 0-12 0H12Q22 0 22 8V120H-22z', '#8f2a2f']]),
  );
  rowOf(pen, view, 0.2, 190, () =>
    placed(pen, { x: 95, scale: 0.8 }, () => pendantLamp(pen, '#e0b34f')),
  );
}

function lake(pen: Pen, view: Rect): void {
  sky(pen, view, ['#0a1440', '#1d4a70']);
  stars(pen, view);
  for (const x of across(view, 9)) {
    const y = yAt(view, 0.24) + 16 * Math.sin(x / 47);
    placed(pen, { x, y, scale: xy(0.4, 1.3) }, () =>
      glow(pen, ORIGIN, 34, Math.sin(x / 90) > 0.4 ? '#c98aff' : '#5fffc0', 0.3),
    );
  }
  pines(pen, view, 0.52, '#143450');
  hills(pen, view, 0.54, 2, '#bcd6f0');
  standing(pen, view, -104, 0.58, 1, () => {
    glow(pen, xy(0, -10), 40, '#ffc14d', 0.5);
    drawPieces(pen, [
      ['M-17 0V-22H17V0z', '#b8402f'],
      ['M-22-20L0-35L22-20z', SNOW],
      ['M-6-7V-17H6V-7z', '#ffe08a'],
    ]);
  });
}

function fair(pen: Pen, view: Rect): void {
  sky(pen, view, ['#3a2f8f', '#e88aa8']);
  rowOf(pen, view, 0.46, 62, (index) =>
    placed(pen, { y: 13 * Math.sin(index * 2.2) }, () =>
      drawPieces(pen, [
        ['M-13-10H13V120H-13z', '#f7e6d0'],
        ['M-4 18V4Q0-3 4 4V18z', '#ffb84d'],
        ['M-12-10Q-28-28-6-42Q0-47 0-56Q0-47 6-42Q28-28 12-10z', at(PAINTS, index % 4)],
        ['M-4-10Q-12-28 0-48Q12-28 4-10z', SNOW],
      ]),
    ),
  );
  hills(pen, view, 0.7, 4, SNOW);
  bulbs(pen, view, '#ffd98a');
  snowfall(pen, view);
}

const lacquer: Surface = (pen, area) =>
  printOver(pen, area, 66, (index) =>
    placed(pen, { angle: index * 2.4, opacity: 0.3 }, () => {
      shape(pen, 'M-28 14Q-6 26 8 10Q18-6 2-12Q-8-12-6-2M8 10Q24 14 30 0', {
        stroke: '#f0b83f',
        width: 1.4,
      });
      shape(pen, 'M-20 17Q-28 0-14-6Q-10 8-20 17zM14-4Q16-22 30-20Q30-6 14-4z', '#f0b83f');
      placed(pen, { x: -4, y: -2 }, () =>
        rosette(pen, 3, () => disc(pen, xy(0, 4.6), 3.8, '#ff4d3d')),
      );
    }),
  );

const DANCE: Tune = {
  beatsPerMinute: 92,
  optional: true,
  chords: 'Am Am E Am Dm Am E Am C Dm E Am  Am Am E Am Dm Am E Am C Dm E Am',
  voices: [
    {
      instrument: 'guitar',
      volume: 0.8,
      notes: `
      A4 A4 C5 C5 E5 E5 C5 A4 | E5 - F5 E5 C5 - A4 - | B4 B4 D5 D5 G#4 G#4 B4 D5 | C5 - A4 - E4 - . . |
      D5 D5 F5 F5 A5 - G5 F5 | E5 - C5 - A4 B4 C5 D5 | E5 D5 C5 B4 G#4 - B4 - | A4 - - - . . E4 F4 |
      G4 G4 C5 C5 E5 - G5 - | F5 E5 D5 - A4 - D5 - | E5 - B4 - G#4 A4 B4 G#4 | A4 - - - . . . .`,
    },
    { instrument: 'bass', notes: '1 . . . 5 . . .', octave: 2, volume: 0.6 },
    { instrument: 'organ', notes: '. . 35 . . . 35 .', volume: 0.3, from: 0.3 },
    { instrument: 'hat', notes: 'x o o o', volume: 0.25, from: 0.7 },
  ],
};

export const ROOM: Room<Seen, Move> = {
  color: '#b3261e',
  tune: DANCE,
  ladder: LADDER,
  cast: CAST,
  opponent,
  surface: lacquer,
  venues: [
    { top: '#2a1620', rim: '#c9302a', paint: kitchen },
    { top: '#1a2440', rim: '#c9d0dc', paint: sleeper },
    { top: '#12303d', rim: '#a8d0ea', paint: lake },
    { top: '#3d1018', rim: '#e0a83f', paint: fair },
  ],
};
