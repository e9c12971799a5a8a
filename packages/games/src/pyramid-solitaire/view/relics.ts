/** The temple cat, the treasure of each site, and the signs on special cards. */
import { at } from '@playloft/engine/rules';
import { disc, glow, oval, type Pen, placed, shape, xy } from '@playloft/engine/stage';
import { drawPieces } from '../../kits/cardroom/view/portrait';
import type { Piece } from '../../kits/cardroom/view/wardrobe';

export const PALETTE = {
  gold: '#ffcf3f',
  lapis: '#1f4fb8',
  jade: '#22b8a0',
  clay: '#d9542b',
  night: '#2b2445',
  papyrus: '#fff1cf',
};
const { gold, lapis, jade, clay, night, papyrus } = PALETTE;

export const SCARAB_SIGN: Piece[] = [
  ['M-8-2Q-24-12-34 2Q-22 14-8 8zM8-2Q24-12 34 2Q22 14 8 8z', gold],
  ['M-7-10Q0-24 7-10z', lapis],
  ['M-12-8H12Q16 18 0 22Q-16 18-12-8z', jade],
  ['M-.5-2H.5V21H-.5zM-12-2H12V-1H-12z', lapis],
];
export const COBRA_SIGN: Piece[] = [
  ['M-6 6Q-4 14-16 15Q-24 24-10 26H16Q24 18 8 17L6 6z', '#2f8f3f'],
  ['M0-26Q22-22 17-4Q12 8 5 12H-5Q-12 8-17-4Q-22-22 0-26z', '#4fbf4f'],
  ['M-5-8H5L4 17H-4z', gold],
  ['M-6-18a2.4 2.4 0 1 0 .1 0zM6-18a2.4 2.4 0 1 0 .1 0z', clay],
];

/** By site, each about 80 units high. */
const TREASURES: Piece[][] = [
  [
    ['M-14-36H14L9-26Q32-14 24 14Q18 32 10 36H-10Q-18 32-24 14Q-32-14-9-26z', gold],
    ['M-25-6H25V6H-25z', lapis],
    ['M-22 14H22L19 22H-19z', jade],
  ],
  [
    ['M0-44a13 13 0 1 0 .1 0z', clay],
    ['M-10 0Q-34-24-52-6Q-40 24-10 14zM10 0Q34-24 52-6Q40 24 10 14z', lapis],
    ...SCARAB_SIGN,
  ],
  [
    [
      'M0-42Q20-42 15-20Q12-12 6-6L28-10V6L6 2L11 40H-11L-6 2L-28 6V-10L-6-6Q-12-12-15-20Q-20-42 0-42zM0-34Q-9-33-7-22Q-5-15 0-11Q5-15 7-22Q9-33 0-34z',
      gold,
    ],
    ['M0-7a5 5 0 1 0 .1 0z', clay],
  ],
  [
    [
      'M-40-16Q0-38 42-18V-11Q0-30-40-9zM-8 14V38L-1 30V14zM4 14Q16 36 36 28Q42 22 36 18Q34 26 24 23L12 12z',
      lapis,
    ],
    ['M-40 2Q-4-26 42 2Q-2 28-40 2z', gold],
    ['M-26 2Q-3-14 24 2Q-2 18-26 2z', papyrus],
    ['M-2-8a9 9 0 1 0 .1 0z', night],
  ],
  [
    ['M0-42Q28-42 38 8L24 18V42H-24V18L-38 8Q-28-42 0-42z', gold],
    ['M-28-20H28L31-12H-31zM-34-4H34L36 4H-36zM-24 20H24V26H-24zM-24 32H24V38H-24z', lapis],
    ['M-17-22H17Q21 14 0 20Q-21 14-17-22z', '#ffdf70'],
    ['M-14-8Q-8-14-3-8Q-8-4-14-8zM14-8Q8-14 3-8Q8-4 14-8zM-5 9H5L0 12zM-4 20H4L5 38H-5z', night],
    ['M0-38Q7-32 0-22Q-7-32 0-38z', jade],
  ],
];

export const drawTreasure = (pen: Pen, site: number): void => drawPieces(pen, at(TREASURES, site));

/** Sitting, with her paws at the origin. */
export function drawCat(pen: Pen, isPleased: boolean, swish: number): void {
  placed(pen, { x: 14, y: -4, angle: swish }, () =>
    drawPieces(pen, [['M0 4Q26 2 20-24Q18-34 25-38Q12-38 13-22Q16-6-2-4z', night]]),
  );
  drawPieces(pen, [
    ['M-18 0Q-24-24-10-44H10Q24-24 18 0z', '#3d3560'],
    ['M-10 0V-24H-2V0zM2 0V-24H10V0z', '#4d4478'],
    ['M-14-44H14Q16-28 0-26Q-16-28-14-44z', gold],
    ['M-10-44H10Q10-33 0-32Q-10-33-10-44z', jade],
    ['M-17-58L-19-82L-4-68H4L19-82L17-58Q18-42 0-40Q-18-42-17-58z', '#3d3560'],
    ['M-15-66L-16-76L-9-69zM15-66L16-76L9-69zM-2-51H2L0-48z', '#ff9db0'],
  ]);
  for (const side of [-1, 1]) {
    placed(pen, { y: -57, scale: xy(side, 1) }, () => {
      if (isPleased) return shape(pen, 'M3 1Q8-5 13 1', { stroke: gold, width: 2 });
      shape(pen, 'M3 1Q7-6 14-2Q10 5 3 1z', gold);
      return oval(pen, xy(8, -0.5), 1.4, 3, night);
    });
  }
  shape(pen, 'M-4-46Q-2-44 0-47Q2-44 4-46', { stroke: papyrus, width: 0.9 });
  disc(pen, xy(19, -64), 3, { stroke: gold, width: 1.4 });
}

/** With its foot at the origin. */
export function drawTorch(pen: Pen, isLit: boolean, flicker: number): void {
  drawPieces(pen, [['M-2 0L-3-16H-7L-8-22H8L7-16H3L2 0z', isLit ? '#c98a2b' : '#6b5a55']]);
  if (!isLit) return;
  glow(pen, xy(0, -30), 22, '#ffb13d', 0.6);
  placed(pen, { y: -22, scale: xy(1, 1 + 0.12 * flicker), angle: 0.1 * flicker }, () => {
    shape(pen, 'M-6 0Q-10-10 1-21Q1-13 6-9Q9-3 6 0z', '#ff8a2b');
    shape(pen, 'M-3 0Q-4-6 1-11Q5-4 3 0z', '#fff0a8');
  });
}
