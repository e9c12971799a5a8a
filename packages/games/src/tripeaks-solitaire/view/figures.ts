/** Clover the goat, and the signs on special cards. */
import { at } from '@playloft/engine/rules';
import {
  box,
  disc,
  downward,
  fade,
  inset,
  oval,
  type Pen,
  placed,
  shape,
  star,
  xy,
} from '@playloft/engine/stage';
import { drawEyes, drawMouth, drawPieces, type Mood } from '../../kits/cardroom/view/portrait';
import type { Piece } from '../../kits/cardroom/view/wardrobe';
import { CARD, drawBlank } from '../../kits/cards/view/faces';
import type { Special } from '../levels';

export const PALETTE = {
  gold: '#ffd23f',
  berry: '#e5484d',
  pine: '#1f8f5a',
  sky: '#4fb8f0',
  wool: '#fffaf0',
  ink: '#2a1b3d',
};
const { gold, berry, sky, wool, ink } = PALETTE;

/** Each about 40 units wide. */
const SIGNS: Partial<Record<Special, Piece[]>> = {
  gem: [
    ['M-18-5L-10-15H10L18-5L0 18z', '#e84fc9'],
    ['M-7-5L0-15L7-5L0 18z', '#ffb8f0'],
  ],
  pack: [
    ['M-7-14Q0-24 7-14z', '#7a4a24'],
    ['M-15 17Q-19-15 0-15T15 17z', '#e8862a'],
    ['M-15-3Q-13-15 0-15T15-3Q0 3-15-3zM-7 6H7V15H-7z', '#b85a1c'],
  ],
  key: [
    [
      'M-10-10a9 9 0 1 0 8 13H8V10H13V3H16V8H20V-3H-2A9 9 0 0 0-10-10zM-12-4a3 3 0 1 1 0 6a3 3 0 1 1 0-6z',
      gold,
    ],
  ],
  lock: [
    ['M-11-2V-9A11 11 0 0 1 11-9V-2H6V-9A6 6 0 0 0-6-9V-2z', '#c9d0dc'],
    ['M-15-3H15V18H-15z', '#e8a82a'],
    ['M-3 4H3L2 13H-2z', ink],
  ],
  climber: [['M0-18L16 0H7V17H-7V0H-16z', '#3fd68a']],
  blast: [
    ['M5-10Q8-20 15-17L16-14Q10-15 8-8z', '#c9a06a'],
    ['M-2-10a14 14 0 1 0 .1 0z', '#454066'],
    ['M16-23l2 5 5 1-4 3 1 5-4-3-5 2 2-5-3-4h5z', '#ff9a2b'],
  ],
};

/** Over a card that is 100 units wide. */
export function drawSign(pen: Pen, special: Special, isBarred: boolean): void {
  if (special === 'ice') {
    box(pen, CARD, 10, {
      fill: fade('#a8e6ff', isBarred ? 0.55 : 0.1),
      stroke: '#e6faff',
      width: 5,
    });
    if (isBarred)
      shape(
        pen,
        'M-50-70H50V-62L38-52L28-64L14-58L0-66L-50-64zM-50 70V40L-34 54L-22 36L-6 56L12 42L26 58L50 34V70z',
        fade('#ffffff', 0.85),
      );
    return;
  }
  const pieces = SIGNS[special];
  if (!pieces || (special === 'lock' && !isBarred)) return;
  if (special === 'lock')
    shape(pen, 'M-48 14L48-18M-48-18L48 14', { stroke: '#6b7390', width: 7, dash: [9, 9] });
  // In the middle of the upper half, which shows however the card is covered.
  const spot = special === 'lock' ? xy(0, -4) : xy(24, -44);
  if (special !== 'lock') disc(pen, spot, 25, { fill: wool, stroke: ink, width: 2.5 });
  placed(pen, { ...spot, scale: special === 'lock' ? 1.3 : 1 }, () => drawPieces(pen, pieces));
}

export function drawWildCard(pen: Pen): void {
  const panel = inset(CARD, 5);
  drawBlank(pen);
  box(pen, panel, 7, downward(pen, panel, ['#7a4fe0', '#e84fa8', '#ffa83f']));
  star(pen, xy(0, -4), 42, { fill: gold, stroke: wool, width: 4 });
  for (const side of [-1, 1]) {
    disc(pen, xy(8 * side, -6), 3.2, ink);
    star(pen, xy(28 * side, 48 * side), 9, wool, { points: 4, waist: 0.35 });
  }
  shape(pen, 'M-6 4Q0 10 6 4', { stroke: ink, width: 2.5 });
}

/** Facing us, with her hooves at the origin. */
export function drawGoat(pen: Pen, mood: Mood): void {
  drawPieces(pen, [
    ['M-30-52Q-42-50-40-22H-20z', '#e8862a'],
    ['M-22-16H-12V0H-22zM12-16H22V0H12z', '#e0d6c9'],
    ['M-26-18Q-32-52 0-54T26-18Q0-6-26-18z', wool],
    ['M-14-26H-3V-4H-14zM3-26H14V-4H3z', wool],
    ['M-14-5H-3V2H-14zM3-5H14V2H3z', '#6b5560'],
    ['M-17-50Q0-40 17-50L14-40L0-30L-14-40z', berry],
    ['M-5-28Q-5-36 0-36T5-28z', gold],
  ]);
  placed(pen, { y: -68 }, () => {
    drawPieces(pen, [
      ['M-6-20Q-8-42-26-38Q-16-32-16-16zM6-20Q8-42 26-38Q16-32 16-16z', '#d9a860'],
      ['M-18-12Q-36-14-41 0Q-28 4-18-2zM18-12Q36-14 41 0Q28 4 18-2z', '#f2e0d6'],
      ['M-5 22L0 33L5 22z', '#e0d6c9'],
      ['M0-23C16-23 22-12 21 0Q17 24 0 24T-21 0C-22-12-16-23 0-23z', wool],
      ['M-8-22Q-4-32 0-24Q6-32 8-22Q0-14-8-22z', wool],
      ['M-4 7H4L0 11z', '#ff9db0'],
    ]);
    for (const side of [-1, 1]) oval(pen, xy(13 * side, 8), 4, 2.6, fade(berry, 0.25));
    drawEyes(pen, mood, '#9c8a80');
    drawMouth(pen, mood, { stroke: ink, width: 1.4 });
  });
}

/** One of the flags that count a streak, with the foot of its pole at the origin. */
export function drawFlag(pen: Pen, index: number, isRaised: boolean): void {
  const color = isRaised
    ? at([berry, gold, sky, '#3fd68a', '#e84fc9'], index)
    : fade('#ffffff', 0.22);
  shape(pen, 'M0 0V-22', { stroke: isRaised ? wool : color, width: 1.6 });
  shape(pen, 'M0-22L12-17L0-11z', color);
}
