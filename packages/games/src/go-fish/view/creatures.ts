/** The eleven creatures on the cards. Each is drawn round the origin, about 60 units wide. */
import { at, range } from '@playloft/engine/rules';
import {
  box,
  disc,
  downward,
  fade,
  inset,
  lighten,
  type Pen,
  placed,
  shape,
  xy,
} from '@playloft/engine/stage';
import { drawPieces } from '../../kits/cardroom/view/portrait';
import type { Piece } from '../../kits/cardroom/view/wardrobe';
import type { Card } from '../../kits/cards/deck';
import { CARD, drawBlank } from '../../kits/cards/view/faces';
import { t } from '../messages';
import { COPIES, creatureOn } from '../state';

interface Creature {
  name: string;
  /** Of its card. */
  ground: string;
  pieces: Piece[];
  /** The middle of its face, and how far apart its eyes are. One seen from the side has one. */
  face: readonly [x: number, y: number, apart: number];
}

const INK = '#2a1b3d';

export const MENAGERIE: readonly Creature[] = [
  {
    name: t('Crab'),
    ground: '#ffe9a8',
    face: [0, 3, 7],
    pieces: [
      [
        'M-16 10L-29 15L-28 19L-14 15L-22 25L-18 27L-8 17H8L18 27L22 25L14 15L28 19L29 15L16 10zM-14 2L-24-8L-20-11L-10-2zM14 2L24-8L20-11L10-2z',
        '#d9302f',
      ],
      [
        'M-22-7Q-36-14-26-27L-22-17L-16-26Q-8-12-22-7zM22-7Q36-14 26-27L22-17L16-26Q8-12 22-7z',
        '#f2483d',
      ],
      ['M-20 7Q-20-9 0-9T20 7Q20 20 0 20T-20 7z', '#f2483d'],
    ],
  },
  {
    name: t('Clownfish'),
    ground: '#b8ecff',
    face: [-17, -3, 0],
    pieces: [
      ['M14 0L30-15Q34 0 30 15zM-8-14Q4-29 14-10zM-4 14Q6 27 11 10z', '#f2701f'],
      ['M-29 1Q-22-18-2-17Q14-15 21 0Q14 16-2 17Q-22 18-29 1z', '#ff8f2b'],
      ['M-9-17Q-3 0-9 17H-2Q4 0-2-17zM9-13Q12 0 9 13L14 9Q16 0 14-9z', '#ffffff'],
    ],
  },
  {
    name: t('Starfish'),
    ground: '#c9c2ff',
    face: [0, 0, 6],
    pieces: [
      [
        'M-3-28Q0-33 3-28L11-12L28-9Q32-7 29-4L17 8L20 26Q19 30 15 28L0 20L-15 28Q-19 30-20 26L-17 8L-29-4Q-32-7-28-9L-11-12z',
        '#ffd12e',
      ],
    ],
  },
  {
    name: t('Octopus'),
    ground: '#c9f5d6',
    face: [0, -7, 8],
    pieces: [
      [
        'M-16 2Q-20 16-31 10Q-30 25-14 15Q-16 28-22 28Q-8 34-4 15Q0 32 4 15Q8 34 22 28Q16 28 14 15Q30 25 31 10Q20 16 16 2z',
        '#8f4fd9',
      ],
      ['M-20-6Q-22-29 0-29T20-6Q19 10 0 10T-20-6z', '#a866f0'],
    ],
  },
  {
    name: t('Whale'),
    ground: '#ffd9e6',
    face: [-15, 4, 0],
    pieces: [
      ['M-10-12Q-12-22-21-22Q-14-31-9-21Q-4-31 3-22Q-6-22-8-12z', '#9fe3ff'],
      [
        'M-30 8Q-30-13-8-13Q8-13 15 2Q21 4 21-6Q13-10 14-17Q22-16 24-11Q27-16 33-15Q33-8 27-5Q28 24-6 24Q-30 24-30 8z',
        '#2f7fe0',
      ],
      ['M-26 17Q-4 15 13 20Q-14 30-26 17z', '#d9f0ff'],
    ],
  },
  {
    name: t('Seahorse'),
    ground: '#fff3c4',
    face: [0, -18, 0],
    pieces: [
      ['M8-4L22-8Q24 2 19 9L8 7zM-2-27L2-34L6-28L12-31L12-24L18-22L11-14z', '#1f9c6b'],
      [
        'M-24-16L-10-20Q-6-30 4-28Q15-24 9-10Q18 6 9 18Q10 32-3 31Q-12 28-7 20Q-3 18-2 23Q3 24 1 16Q-16 6-4-9L-23-10z',
        '#3fcf8f',
      ],
    ],
  },
  {
    name: t('Jellyfish'),
    ground: '#3f5fb8',
    face: [0, -12, 8],
    pieces: [
      [
        'M-17 0Q-23 10-17 18T-19 30Q-7 24-12 16T-10 0zM-3 0Q-9 10-3 19T-4 33Q7 26 2 17T4 0zM11 0Q6 10 12 18T10 30Q22 24 17 16T18 0z',
        '#ffc2e0',
      ],
      ['M-25 0Q-26-28 0-28T25 0Q19 7 13 1Q6 8 0 1Q-6 8-13 1Q-19 7-25 0z', '#ff7db8'],
    ],
  },
  {
    name: t('Shark'),
    ground: '#8fe8dc',
    face: [-16, -2, 0],
    pieces: [
      ['M-6-10Q2-24 11-27Q8-16 12-7zM18 0L33-17L29 2L33 16z', '#5a6f94'],
      ['M-32 2Q-18-16 2-12Q16-9 24 2Q12 17-6 16Q-24 15-32 2z', '#7d93b8'],
      ['M-26 9Q-6 7 14 11Q-10 23-26 9z', '#ffffff'],
      ['M-2 9L9 25L9 9z', '#5a6f94'],
    ],
  },
  {
    name: t('Pufferfish'),
    ground: '#ffc9a8',
    face: [0, -3, 9],
    pieces: [
      [
        'M0-31L6-21L16-27L17-16L28-14L22-5L32 2L22 7L27 18L16 17L14 28L5 22L-2 31L-7 21L-18 26L-18 15L-29 13L-22 4L-32-3L-21-8L-26-19L-15-18L-13-28L-5-22z',
        '#7f9c1f',
      ],
      ['M0-23a23 23 0 1 0 .1 0z', '#c2dc3f'],
      ['M-20 11Q0 6 20 11Q12 23 0 23T-20 11z', '#fffbd9'],
    ],
  },
  {
    name: t('Sea snail'),
    ground: '#e6f7a8',
    face: [-20, 2, 0],
    pieces: [
      [
        'M-25-6L-30-20L-27-21L-21-7L-17-21L-14-20L-16-5Q-10 2-10 13H20L32 23H-18Q-34 18-25-6z',
        '#5fd0e0',
      ],
      ['M8-22a19 19 0 1 0 .1 0z', '#b8642f'],
      ['M10-14a11.5 11.5 0 1 0 .1 0z', '#e8a05a'],
      ['M9-7a5 5 0 1 0 .1 0z', '#b8642f'],
    ],
  },
  {
    name: t('Scallop'),
    ground: '#ffb3b3',
    face: [0, 0, 8],
    pieces: [
      ['M-13 17H13L15 27H-15z', '#e8b98a'],
      [
        'M0 25L-29 2Q-35-8-25-12Q-25-23-14-22Q-9-31 0-26Q9-31 14-22Q25-23 25-12Q35-8 29 2z',
        '#fff0d6',
      ],
      [
        'M-25-12L-17-4L-22-13zM-14-22L-8-10L-11-22zM-1-26L0-12L1-26zM14-22L8-10L11-22zM25-12L17-4L22-13z',
        '#e8b98a',
      ],
    ],
  },
];

export function drawCreature(pen: Pen, creature: number): void {
  const { pieces, face } = at(MENAGERIE, creature);
  const [x, y, apart] = face;
  drawPieces(pen, pieces);
  placed(pen, { x, y }, () => {
    for (const side of new Set([-apart, apart])) {
      disc(pen, xy(side, 0), 4.4, '#ffffff');
      disc(pen, xy(side, 0.4), 2.7, INK);
      disc(pen, xy(side - 1, -0.7), 1, '#ffffff');
    }
    shape(pen, apart ? 'M-4 6.5Q0 11 4 6.5' : 'M-6 7Q-2 9.5 2 7', { stroke: INK, width: 1.4 });
  });
}

/** In a hand one card stands for all of its creature. Which copy it is tells how many those are. */
export const stackOf = (creature: number, count: number): Card => creature * COPIES + count - 1;

export function drawPictureCard(pen: Pen, card: Card): void {
  const { ground } = at(MENAGERIE, creatureOn(card));
  const panel = inset(CARD, 5);
  drawBlank(pen);
  box(pen, panel, 7, downward(pen, panel, [lighten(ground, 0.25), ground]));
  shape(
    pen,
    'M-45 44Q-30 36-15 44T15 44T45 44V58Q45 65 38 65H-38Q-45 65-45 58z',
    fade('#0a6bb0', 0.25),
  );
  shape(pen, 'M28 62Q20 50 28 42T27 22M36 62Q42 52 36 42', {
    stroke: fade('#0f8f5a', 0.55),
    width: 3.5,
  });
  placed(pen, { x: -2, y: -8, scale: 1.28 }, () => drawCreature(pen, creatureOn(card)));
  for (const copy of range((card % COPIES) + 1))
    disc(pen, xy(-34 + 16 * copy, -55), 6.5, { fill: '#ffffff', stroke: INK, width: 2.4 });
}
