/** The eight lands of the trail, the bank on which the piles lie, and the walking tune. */
import { at, range } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  downward,
  fade,
  glow,
  lighten,
  type Pen,
  placed,
  type Rect,
  shape,
  type Tune,
  xy,
} from '@playloft/engine/stage';
import {
  below,
  CLOUD,
  clouds,
  hills,
  orb,
  peaks,
  pines,
  rowOf,
  sky,
  snowfall,
  stars,
  strewn,
  water,
} from '../../kits/cardroom/view/outdoors';
import { drawPieces } from '../../kits/cardroom/view/portrait';
import { rosette } from '../../kits/cardroom/view/venue';

interface Land {
  /** Of the bank. */
  ground: string;
  paint(this: void, pen: Pen, view: Rect): void;
}

function slopes(pen: Pen, view: Rect, from: number, color: string): void {
  for (const slope of range(3))
    hills(pen, view, from + 0.14 * slope, 11, darken(color, 0.1 * slope));
}

function meadow(pen: Pen, view: Rect): void {
  sky(pen, view, ['#4fb0f5', '#dff5ff']);
  clouds(pen, view, '#ffffff');
  peaks(pen, view, 0.4, '#8fa8d9', '#ffffff');
  slopes(pen, view, 0.44, '#8fd45f');
  rowOf(pen, view, 0.47, 270, () =>
    placed(pen, { x: 135 }, () =>
      drawPieces(pen, [
        ['M-17 6V-14H17V6z', '#fff1d6'],
        ['M-24-11L0-29L24-11z', '#c9483a'],
        ['M-4 6V-6H4V6z', '#7a4a2b'],
      ]),
    ),
  );
  strewn(below(view, 0.62), 60).forEach((spot, index) =>
    placed(pen, spot, () => {
      rosette(pen, 5, () => disc(pen, xy(0, 2.6), 1.9, index % 3 ? '#ffffff' : '#ff9dc0'));
      disc(pen, xy(0, 0), 1.5, '#ffd23f');
    }),
  );
}

function forest(pen: Pen, view: Rect): void {
  sky(pen, view, ['#7fd0c9', '#f7f5c2']);
  peaks(pen, view, 0.3, '#7fb5b0', '#e6faf2');
  for (const belt of range(6)) {
    const green = darken('#4fae7a', 0.1 * belt);
    box(pen, below(view, 0.33 + 0.13 * belt), 0, darken(green, 0.15));
    placed(pen, { x: 9 * (belt % 2) }, () => pines(pen, view, 0.33 + 0.13 * belt, green));
  }
  for (const spot of strewn(below(view, 0.4), 24)) glow(pen, spot, 6, '#f4ff9a', 0.9);
}

function lake(pen: Pen, view: Rect): void {
  sky(pen, view, ['#6f9ff0', '#ffd9d0']);
  clouds(pen, view, fade('#ffffff', 0.8));
  peaks(pen, view, 0.38, '#8a8fcf', '#fff0f0');
  pines(pen, view, 0.44, '#2f7a6b');
  water(pen, view, 0.45, ['#8fd6e8', '#1f6fb0']);
  rowOf(pen, view, 0.88, 74, (index) =>
    placed(pen, { y: 22 * Math.sin(index * 2) }, () =>
      drawPieces(pen, [['M0 0L14-4A16 7 0 1 0 15 2z', '#4fb866']]),
    ),
  );
}

function canyon(pen: Pen, view: Rect): void {
  sky(pen, view, ['#f2845a', '#ffe0a0']);
  orb(pen, view, -100, 0.13, '#fffbd9');
  for (const wall of range(3)) {
    const rock = darken('#e88a52', 0.16 * wall);
    rowOf(pen, view, 0.42 + 0.2 * wall, 150, (index) =>
      placed(pen, { x: 55 * wall, y: 14 * Math.sin(index * 3) }, () => {
        shape(pen, 'M-90 400V20L-56-4L-50-60H-16L-10-24H10L14-76H36L42-10L90 20V400z', rock);
        shape(pen, 'M-51-44H-14M13-52H38M-60 2H52', { stroke: lighten(rock, 0.25), width: 3 });
      }),
    );
  }
}

function castle(pen: Pen, view: Rect): void {
  sky(pen, view, ['#5a4fc9', '#ffb0b8']);
  clouds(pen, view, fade('#ffe0e6', 0.6));
  rowOf(pen, view, 0.34, 72, (index) =>
    placed(pen, { y: 26 * Math.cos(index * 2.5) }, () =>
      drawPieces(pen, [
        ['M-40 220V40h10v-8h10v8h40v-8h10v8h10V220z', '#9c8fc2'],
        ['M-15 220V-10H15V220z', '#b8abd9'],
        ['M-21-10L0-52L21-10zM0-52V-68L13-63L0-58z', '#d9486b'],
        ['M-4 22V8Q0 1 4 8V22z', '#ffe08a'],
      ]),
    ),
  );
  slopes(pen, view, 0.62, '#4f8f7a');
}

function glacier(pen: Pen, view: Rect): void {
  sky(pen, view, ['#2f5fc2', '#bfe6ff']);
  peaks(pen, view, 0.36, '#7fa8e0', '#ffffff');
  peaks(pen, { ...view, x: view.x + 44 }, 0.58, '#5f8fd6', '#e6f5ff');
  slopes(pen, view, 0.6, '#a8cff2');
  snowfall(pen, view);
}

function cloudland(pen: Pen, view: Rect): void {
  box(pen, view, 0, downward(pen, view, ['#5f7ff0', '#d9a8f0', '#ffd0c2']));
  rowOf(pen, view, 0.16, 250, (index) =>
    placed(pen, { x: 125, y: 30 * (index % 2) }, () =>
      drawPieces(pen, [
        ['M-5 26H5V34H-5z', '#9c6a3a'],
        ['M-5 24Q-34-22 0-24Q34-22 5 24z', '#ff6b5e'],
        ['M-2 24Q-14-18 0-24Q14-18 2 24z', '#fff1d6'],
      ]),
    ),
  );
  peaks(pen, view, 0.62, '#8f7fd0', '#fff0fa');
  for (const bank of range(4))
    rowOf(pen, view, 0.64 + 0.12 * bank, 76, (index) =>
      placed(pen, { x: 30 * bank, y: 8 * Math.sin(index * 2), scale: 2.8 }, () =>
        shape(pen, CLOUD, lighten('#e0b8ea', 0.2 * bank)),
      ),
    );
}

function volcano(pen: Pen, view: Rect): void {
  sky(pen, view, ['#1f1040', '#b8383f']);
  stars(pen, { ...view, height: view.height * 0.25 });
  rowOf(pen, view, 0.2, 240, () => glow(pen, xy(120, 0), 110, '#ff8a2b', 0.6));
  peaks(pen, view, 0.46, '#45284f', '#ff8a2b');
  slopes(pen, view, 0.52, '#4f2a45');
  for (const spot of strewn(view, 50)) glow(pen, spot, 5, '#ffb13d', 0.9);
}

const LANDS: readonly Land[] = [
  { ground: '#3f9a4a', paint: meadow },
  { ground: '#5c4630', paint: forest },
  { ground: '#3f8f6b', paint: lake },
  { ground: '#8f4528', paint: canyon },
  { ground: '#5f5885', paint: castle },
  { ground: '#4a7fc2', paint: glacier },
  { ground: '#7f62c2', paint: cloudland },
  { ground: '#33203d', paint: volcano },
];

export const landAt = (land: number): Land => at(LANDS, land);

export function paintBank(pen: Pen, tray: Rect, ground: string): void {
  box(pen, tray, 26, {
    fill: downward(pen, tray, [lighten(ground, 0.08), darken(ground, 0.35)]),
    stroke: lighten(ground, 0.35),
    width: 4,
  });
  strewn({ ...tray, x: tray.x + 24, y: tray.y + 14 }, 46).forEach((spot, index) =>
    placed(pen, spot, () =>
      shape(pen, index % 3 ? 'M-4 0L-5-5M0 0V-7M4 0L5-5' : 'M-5 0Q-4-5 1-5Q6-4 6 0z', {
        stroke: fade('#ffffff', 0.13),
        width: 1.6,
      }),
    ),
  );
}

export const RAMBLE: Tune = {
  beatsPerMinute: 116,
  chords: 'G G C G D D G G C C G Em C D G G  G G C G D D G G C C G Em C D G G',
  voices: [
    {
      instrument: 'flute',
      volume: 0.55,
      notes: `
      D5 - B4 D5 G5 - D5 - | B5 - G5 - D5 - . . | E5 - C5 E5 G5 - E5 - | D5 - B4 - G4 - . . |
      A4 - D5 F#5 A5 - F#5 - | C6 - A5 - F#5 - D5 - | G5 B5 G5 D5 B4 - D5 - | G5 - - - . . . . |
      E5 - - G5 C6 - G5 - | E5 G5 E5 C5 E5 - . . | D5 - - G5 B5 - G5 - | E5 G5 E5 B4 E5 - . . |
      C5 - E5 - A5 - G5 E5 | D5 - F#5 - A5 - F#5 - | G5 - D5 B4 D5 - B4 - | G4 - - - . . . .`,
    },
    { instrument: 'guitar', notes: '1 . 35 . 5 . 35 .', volume: 0.45 },
    { instrument: 'bass', notes: '1 . . . 5 . . .', octave: 2, volume: 0.55, from: 0.2 },
    { instrument: 'bell', notes: '. . . . . . 8 .', octave: 4, volume: 0.25, from: 0.5 },
    { instrument: 'hat', notes: '. o', volume: 0.2, from: 0.8 },
  ],
};
