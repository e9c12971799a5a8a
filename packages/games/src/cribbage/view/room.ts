/** The quay, the inn, a cabin and the lighthouse, with a table of ship's planks in each. */
import { at, range } from '@playloft/engine/rules';
import {
  box,
  clipped,
  disc,
  fade,
  glow,
  line,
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
import {
  boards,
  bottleShelf,
  bricks,
  casement,
  pendantLamp,
} from '../../kits/cardroom/view/indoors';
import {
  below,
  clouds,
  hills,
  rowOf,
  sky,
  standing,
  stars,
  water,
} from '../../kits/cardroom/view/outdoors';
import type { Room } from '../../kits/cardroom/view/parts';
import { drawPieces } from '../../kits/cardroom/view/portrait';
import { rosette, type Surface } from '../../kits/cardroom/view/venue';
import { LADDER } from '../ladder';
import { opponent } from '../opponent';
import type { Move, Seen } from '../state';
import { CAST } from './cast';

const HULLS = ['#d9483d', '#2f7fd6', '#2fa58a'];
const PLANK = 38;

function drawLighthouse(pen: Pen): void {
  for (const side of [-1, 1])
    polygon(pen, [xy(0, -68), xy(side * 240, -96), xy(side * 240, -44)], fade('#fff3b0', 0.2));
  glow(pen, xy(0, -68), 36, '#fff3b0', 0.9);
  drawPieces(pen, [
    ['M-44 22Q-34-4-14-2H16Q36-2 46 22z', '#5a6478'],
    ['M-14 0L-9-60H9L14 0z', '#fffaf0'],
    ['M-13-12L-12-24H12L13-12zM-11-37L-10-49H10L11-37z', '#d9483d'],
    ['M-7-62V-74H7V-62z', '#ffe98a'],
    ['M-12-59V-63H12V-59zM-10-74L0-84L10-74z', '#2f3550'],
  ]);
}

function quay(pen: Pen, view: Rect): void {
  sky(pen, view, ['#7fb6de', '#e9f3f2']);
  clouds(pen, view, '#ffffff');
  hills(pen, view, 0.39, 8, '#7fa68f');
  water(pen, view, 0.45, ['#6fb3c4', '#2a6b8f']);
  standing(pen, view, 118, 0.45, 0.72, () => drawLighthouse(pen));
  rowOf(pen, view, 0.58, 190, (index) =>
    placed(pen, { x: -104, y: 12 * (index % 2) }, () =>
      drawPieces(pen, [
        ['M-9-8V-46H-7V-8z', '#6b4a35'],
        ['M2-8V-25H20V-8z', '#fffaf0'],
        ['M6-21H16V-15H6z', '#7fc9e8'],
        ['M-34-14Q0-6 30-10L24 6H-24z', at(HULLS, index % 3)],
      ]),
    ),
  );
  rowOf(pen, view, 0.22, 84, (index) =>
    placed(pen, { x: 30, y: 12 * Math.sin(index * 2) }, () =>
      shape(pen, 'M-9 0Q-4-6 0 0Q4-6 9 0', { stroke: '#51607a', width: 1.5 }),
    ),
  );
  bricks(pen, below(view, 0.74), '#9a9aa8');
}

function inn(pen: Pen, view: Rect): void {
  box(pen, view, 0, '#d9b27f');
  bottleShelf(pen, view, 0.28, '#6b4226');
  boards(pen, view, 0.55, '#6b4226');
  standing(pen, view, -122, 0.7, 1, () => {
    const chimney = rect(-42, -150, 84, 220);
    clipped(pen, chimney, 0, () => bricks(pen, chimney, '#8f8794'));
    shape(pen, 'M-28 40V-34Q0-62 28-34V40z', '#24141c');
    glow(pen, xy(0, -14), 74, '#ff9a3d', 0.8);
    drawPieces(pen, [
      ['M-18 4Q-24-16-9-30Q-8-20-2-18Q-4-34 6-44Q8-26 17-20Q24-6 18 4z', '#ff8a2b'],
      ['M-8 4Q-10-10 1-20Q12-6 8 4z', '#ffe08a'],
    ]);
  });
  rowOf(pen, view, 0.38, 220, () => placed(pen, { x: 110 }, () => pendantLamp(pen, '#2f7a6b')));
}

function cabin(pen: Pen, view: Rect): void {
  boards(pen, view, 0, '#8a5632');
  rowOf(pen, view, 0.38, 112, (index) => {
    if (index % 3 === 0)
      return rosette(pen, 8, () =>
        drawPieces(pen, [
          ['M-2.5 0V-46Q0-54 2.5-46V0zM-15-31Q0-38 15-31L13-26Q0-32-13-26z', '#d9a55a'],
        ]),
      );
    casement(pen, rect(-28, -28, 56, 56), 28, '#e0b34f', (glass) => {
      sky(pen, glass, ['#f2a97f', '#ffe9b8']);
      water(pen, glass, 0.55, ['#3f9ab8', '#1d4f7a']);
    });
    return rosette(pen, 8, () => disc(pen, xy(0, -30), 1.3, '#6b4a1a'));
  });
}

function headland(pen: Pen, view: Rect): void {
  sky(pen, view, ['#0f1a3d', '#35507f']);
  stars(pen, view);
  clouds(pen, view, fade('#8fa3cf', 0.35));
  water(pen, view, 0.48, ['#27497a', '#0f2447']);
  standing(pen, view, -108, 0.6, 1.15, () => drawLighthouse(pen));
  hills(pen, view, 0.76, 7, '#dbe9f7');
  hills(pen, view, 0.79, 7, '#23405e');
}

const planks: Surface = (pen, area) => {
  for (const row of range(Math.ceil(area.height / PLANK))) {
    const y = area.y + row * PLANK;
    box(pen, rect(area.x, y, area.width, PLANK), 0, {
      fill: fade('#000000', 0.05 * ((row * 5) % 3)),
      stroke: fade('#140a08', 0.5),
      width: 1.6,
    });
    for (const grain of range(5)) {
      const wave = range(41).map((step) =>
        xy(
          area.x + (step * area.width) / 40,
          y + 4 + 7 * grain + 1.8 * Math.sin(step * 0.6 + row * 3 + grain),
        ),
      );
      line(pen, wave, fade(grain % 2 ? '#ffffff' : '#000000', 0.06), 1);
    }
    placed(pen, { x: area.x + ((row * 137) % area.width), y }, () => {
      line(pen, [ORIGIN, xy(0, PLANK)], fade('#140a08', 0.45), 1.4);
      for (const nail of range(4))
        disc(pen, xy(nail % 2 ? 7 : -7, nail < 2 ? 9 : 29), 1.6, fade('#140a08', 0.45));
    });
  }
};

const SHANTY: Tune = {
  beatsPerMinute: 94,
  optional: true,
  chords: 'D D G D D Bm Em A G D A D  D D G D D Bm Em A G D A D',
  voices: [
    {
      instrument: 'organ',
      volume: 0.5,
      notes: `
      D4 - F#4 G4 A4 - A4 - | D5 - A4 F#4 A4 - . . | B4 - G4 B4 D5 - B4 - | A4 - F#4 - D4 - . A4 |
      D5 - D5 E5 F#5 - E5 D5 | B4 - D5 - F#4 - . . | G4 - B4 - E5 - D5 B4 | C#5 - A4 - - - . . |
      B4 C#5 D5 - G5 - D5 - | F#5 - D5 - A4 - F#4 - | E4 F#4 G4 - A4 - C#5 - | D5 - - - . . . .`,
    },
    { instrument: 'guitar', notes: '1 . 35 . 5 . 35 35', volume: 0.5 },
    { instrument: 'bass', notes: '1 - . . 5 - . .', octave: 2, volume: 0.6, from: 0.3 },
    { instrument: 'snare', notes: '. . o . . . o o', volume: 0.25, from: 0.7 },
  ],
};

export const ROOM: Room<Seen, Move> = {
  color: '#1d5c7a',
  tune: SHANTY,
  ladder: LADDER,
  cast: CAST,
  opponent,
  surface: planks,
  shortHands: true,
  venues: [
    { top: '#47707f', rim: '#d6b986', paint: quay },
    { top: '#66391f', rim: '#3f2416', paint: inn },
    { top: '#6e2f24', rim: '#d9a94a', paint: cabin },
    { top: '#34465e', rim: '#d6b986', paint: headland },
  ],
};
