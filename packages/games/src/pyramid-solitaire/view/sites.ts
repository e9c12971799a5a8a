/** The five sites, the stone ledge on which the piles lie, and the music of the dig. */
import { at, range } from '@playloft/engine/rules';
import {
  box,
  darken,
  downward,
  fade,
  lighten,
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
  hills,
  orb,
  rowOf,
  sky,
  stars,
  strewn,
  water,
} from '../../kits/cardroom/view/outdoors';
import { drawPieces } from '../../kits/cardroom/view/portrait';
import { printOver } from '../../kits/cardroom/view/venue';
import { drawTorch, PALETTE } from './relics';

const GLYPHS = [
  'M-9 0Q0-8 9 0Q0 6-9 0M0-2V2M-2 4V10',
  'M-9-3l3-3 3 3 3-3 3 3 3-3 3 3M-9 5l3-3 3 3 3-3 3 3 3-3 3 3',
  'M0-2Q-7-11 0-11Q7-11 0-2V10M-6 0H6',
  'M-8-7L-3-9Q1-8 0-2L9 6H-2Q-6 0-4-6M0 6V11',
  'M0-7a7 7 0 1 0 .1 0M0 0h.1',
];

const drawGlyph = (pen: Pen, index: number, stroke: string): void =>
  shape(pen, at(GLYPHS, (index * 7 + (index >> 2)) % GLYPHS.length), { stroke, width: 1.7 });

function pyramids(pen: Pen, view: Rect, share: number, stone: string): void {
  rowOf(pen, view, share, 250, (index) =>
    placed(pen, { x: 125, scale: 1 + 0.3 * (index % 2) }, () => {
      shape(pen, 'M-84 20L0-76L84 20z', stone);
      shape(pen, 'M0-76L84 20H24z', darken(stone, 0.22));
      shape(pen, 'M-14-60H4M-31-40H9M-49-20H14M-66 0H19', {
        stroke: fade('#5c2a10', 0.2),
        width: 1,
      });
    }),
  );
}

function palms(pen: Pen, view: Rect, share: number, gap: number): void {
  rowOf(pen, view, share, gap, (index) =>
    placed(
      pen,
      { x: gap / 2, angle: 0.12 * Math.sin(index * 2), scale: 1 + 0.2 * (index % 2) },
      () => {
        drawPieces(pen, [['M-5 30Q-8-50-3-120H3Q2-50 7 30z', '#9c6a3a']]);
        for (const frond of range(7))
          placed(pen, { y: -120, angle: 0.62 * frond - 3.43 }, () =>
            drawPieces(pen, [['M0 0Q26-16 54 0Q26 8 0 0z', frond % 2 ? '#2f9f55' : '#1f7f4a']]),
          );
      },
    ),
  );
}

function dunes(pen: Pen, view: Rect, from: number, sand: string): void {
  for (const dune of range(4)) hills(pen, view, from + 0.11 * dune, 9, darken(sand, 0.07 * dune));
}

function river(pen: Pen, view: Rect): void {
  sky(pen, view, ['#3f9fe0', '#ffe0a8']);
  clouds(pen, view, fade('#ffffff', 0.85));
  pyramids(pen, view, 0.4, '#f0c27a');
  dunes(pen, view, 0.42, '#eab766');
  water(pen, view, 0.62, ['#3fb8c9', '#1a6b9c']);
  rowOf(pen, view, 1.02, 21, (index) =>
    placed(pen, { angle: 0.2 * Math.sin(index * 3), scale: 0.8 + 0.2 * (index % 3) }, () =>
      drawPieces(pen, [['M-1 0V-44L-11-60Q0-66 11-60L1-44V0z', '#3f9f5a']]),
    ),
  );
}

function oasis(pen: Pen, view: Rect): void {
  sky(pen, view, ['#2fb0c9', '#f7f0b8']);
  orb(pen, view, -110, 0.12, '#fffbd9');
  dunes(pen, view, 0.38, '#f0c878');
  hills(pen, view, 0.66, 5, '#4fa85a');
  water(pen, view, 0.72, ['#4fd6c9', '#14809c']);
  palms(pen, view, 0.56, 290);
}

function storm(pen: Pen, view: Rect): void {
  sky(pen, view, ['#a8482f', '#f2a85a']);
  orb(pen, view, 110, 0.14, '#ffe6b8');
  pyramids(pen, view, 0.48, '#c9773f');
  dunes(pen, view, 0.5, '#d98f4a');
  for (const gust of strewn(view, 40))
    placed(pen, gust, () =>
      shape(pen, 'M-26 2Q0-6 26-2', { stroke: fade('#ffe6b8', 0.3), width: 1.4 }),
    );
}

function temple(pen: Pen, view: Rect): void {
  bricks(pen, view, '#6b4530');
  printOver(pen, view, 38, (index) => drawGlyph(pen, index, fade('#ffd98a', 0.2)));
  box(pen, view, 0, downward(pen, view, [fade('#140820', 0.1), fade('#140820', 0.5)]));
  rowOf(pen, view, 0, 330, () =>
    placed(pen, { x: 165 }, () => {
      drawPieces(pen, [
        ['M-18 40H18L21 700H-21z', '#d9a860'],
        ['M-36 0H36Q34 30 18 44H-18Q-34 30-36 0z', PALETTE.jade],
        ['M-19 44H19V54H-19zM-19 64H19V70H-19z', PALETTE.clay],
      ]);
      placed(pen, { y: 150, scale: 1.5 }, () => drawTorch(pen, true, 0));
    }),
  );
}

function night(pen: Pen, view: Rect): void {
  sky(pen, view, ['#0d0f3d', '#4a3a9c']);
  stars(pen, view);
  orb(pen, view, 116, 0.13, '#fdf6d8');
  pyramids(pen, view, 0.52, '#6b5fb0');
  dunes(pen, view, 0.54, '#54489c');
  box(pen, below(view, 0.9), 0, fade('#140820', 0.2));
}

export const SITES = [river, oasis, storm, temple, night];

export function paintLedge(pen: Pen, tray: Rect, isWide: boolean): void {
  const stone = '#b9793f';
  const slab = rect(
    tray.x - (isWide ? 0 : 12),
    tray.y - (isWide ? 12 : 0),
    tray.width + 24,
    tray.height + 24,
  );
  box(pen, slab, 0, {
    fill: downward(pen, slab, [lighten(stone, 0.1), darken(stone, 0.35)]),
    stroke: darken(stone, 0.6),
    width: 2,
  });
  printOver(pen, { ...slab, x: slab.x + 34, y: slab.y + 26 }, 30, (index) =>
    drawGlyph(pen, index, fade('#3a1a0a', 0.2)),
  );
  const inlay = [
    PALETTE.lapis,
    PALETTE.gold,
    PALETTE.jade,
    PALETTE.gold,
    PALETTE.clay,
    PALETTE.gold,
  ];
  for (const tile of range(Math.ceil((isWide ? slab.height : slab.width) / 12))) {
    const corner = isWide ? xy(slab.x, slab.y + 12 * tile) : xy(slab.x + 12 * tile, slab.y);
    box(pen, { ...corner, width: isWide ? 8 : 12, height: isWide ? 12 : 8 }, 0, {
      fill: at(inlay, tile % inlay.length),
      stroke: darken(stone, 0.6),
      width: 0.8,
    });
  }
}

export const DIG: Tune = {
  beatsPerMinute: 84,
  optional: true,
  chords: 'D D Eb D Gm Gm Cm D Gm Eb Cm D  D D Eb D Gm Gm Cm D Gm Eb Cm D',
  voices: [
    {
      instrument: 'flute',
      volume: 0.6,
      notes: `
      D5 - Eb5 F#5 G5 - F#5 Eb5 | D5 - - - A4 - . . | Bb4 - Eb5 - G5 - F#5 Eb5 | F#5 - D5 - - - . . |
      G5 - A5 Bb5 A5 - G5 - | D5 - G5 - Bb5 - A5 G5 | G5 - Eb5 - C5 - D5 Eb5 | D5 - - - . . . . |
      Bb5 A5 G5 - D5 - G5 - | G5 - Eb5 - Bb4 - . . | C5 D5 Eb5 - G5 F#5 Eb5 - | D5 - - - - - . .`,
    },
    { instrument: 'guitar', notes: '1 . . 5 . 8 5 .', volume: 0.5 },
    { instrument: 'kick', notes: 'x . . o . . o .', volume: 0.4, from: 0.3 },
    { instrument: 'strings', notes: '15 - - - - - - -', volume: 0.3, from: 0.6 },
  ],
};
