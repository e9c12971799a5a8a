/** How each member of the club looks and talks. Outlines lie round the middle of the face. */
import type { Rival } from '../ladder';
import { t } from '../messages';

export type Piece = readonly [outline: string, color: string];

export interface Looks {
  name: string;
  skin: string;
  hair: string;
  coat: string;
  /** Hair behind the head, and over the brow. */
  locks?: string;
  fringe?: string;
  /** On the chest, under the chin. */
  neckwear: readonly Piece[];
  whiskers?: string;
  headwear?: readonly Piece[];
  lenses?: 'glasses' | 'monocle';
  lipstick?: string;
  earrings?: string;
  /** On being given the queen, and on giving her. */
  groan: string;
  gloat: string;
}

const WHITE = '#fffaf0';
const GOLD = '#ffc94a';

const BUN = 'M-11-22A12 11 0 1 1 11-22zM-24 6Q-29-27 0-27Q29-27 24 6z';
const BOB = 'M-26 20Q-33-28 0-28Q33-28 26 20Q16 24 12 18H-12Q-16 24-26 20z';
const LONG = 'M-27 36Q-35-29 0-28Q35-29 27 36Q14 40 10 24H-10Q-14 40-27 36z';
const CURLS =
  'M-22 14A10 10 0 0 1-30-3A11 11 0 0 1-23-22A12 12 0 0 1-7-33A12 12 0 0 1 10-33A12 12 0 0 1 24-21A11 11 0 0 1 30-3A10 10 0 0 1 22 14z';
const PLAITS = 'M-22-6Q-32 14-27 42L-19 43Q-15 22-16 8zM22-6Q32 14 27 42L19 43Q15 22 16 8z';
const PARTED = 'M-22 2Q-25-26 0-26Q25-26 22 2Q16-10 0-17Q-16-10-22 2z';
const SWEPT = 'M-22 0Q-27-24-6-28Q14-35 23-18Q24-8 22 0Q19-10 14-15Q-2-8-16-14Q-20-8-22 0z';
const BANGS = 'M-22 2Q-26-27 0-27Q26-27 22 2L19-10Q0-14-19-10z';
const TUFTS = 'M-22 4Q-29-6-20-16L-17-4zM22 4Q29-6 20-16L17-4z';
const TOUSLED = 'M-22 0L-23-15H23L22 0L17-9L11-6L7-11L0-7L-5-11L-13-6L-17-10z';
const RINGLETS =
  'M-22-2Q-24-26 0-26Q24-26 22-2Q17-6 16-12Q9-9 5-15Q-2-10-7-15Q-12-9-17-12Q-18-5-22-2z';

const WALRUS = 'M0 7Q-12 4-15 15Q-6 16 0 11Q6 16 15 15Q12 4 0 7z';
const HANDLEBAR =
  'M0 8Q-7 5-12 9Q-17 11-18 5Q-20 15-10 13Q-4 13 0 10Q4 13 10 13Q20 15 18 5Q17 11 12 9Q7 5 0 8z';
const BEARD =
  'M-21 2Q-23 33 0 35Q23 33 21 2Q17 11 9 9Q0 6-9 9Q-17 11-21 2zM-7 13Q-7 20 0 20Q7 20 7 13Q0 11-7 13z';

const SHIRT: Piece = ['M-11 25L0 52L11 25Q0 32-11 25z', WHITE];
const COLLAR: Piece = ['M0 31Q-8 42-17 29L-9 24zM0 31Q8 42 17 29L9 24z', WHITE];
const bowTie = (color: string): Piece => ['M0 33L-10 28V38zM0 33L10 28V38z', color];
const tie = (color: string): Piece => ['M-3 30H3L2 34L4 46L0 52L-4 46L-2 34z', color];
const scarf = (color: string): Piece => [
  'M-14 23Q0 32 14 23L16 31L10 35L13 50L4 51L2 37Q-10 37-16 31z',
  color,
];
const stole = (color: string): Piece => [
  'M-10 24Q-30 22-36 38Q-22 40-3 54Q-12 38-10 24zM10 24Q30 22 36 38Q22 40 3 54Q12 38 10 24z',
  color,
];
const pendant = (color: string): Piece => ['M-10 27L0 37L10 27L0 38L4 42L0 47L-4 42L0 38z', color];

export const CAST: Record<Rival, Looks> = {
  pip: {
    name: t('Pip'),
    skin: '#ffd2ae',
    hair: '#d9662b',
    coat: '#3f8fd9',
    fringe: TOUSLED,
    neckwear: [COLLAR],
    headwear: [
      ['M-24-13Q-28-32 0-32Q28-32 24-13z', '#7a8c5a'],
      ['M-24-13Q0-22 27-14Q31-9 22-10Q0-16-24-13z', '#5c6d41'],
    ],
    groan: t('Is that bad?'),
    gloat: t('Whoops! Yours!'),
  },
  mabel: {
    name: t('Mabel'),
    skin: '#f7cdb4',
    hair: '#dcdcea',
    coat: '#b46fd0',
    locks: BUN,
    fringe: PARTED,
    neckwear: [COLLAR, ['M0 31a3.5 3.5 0 1 0 .1 0z', '#e0456f']],
    lenses: 'glasses',
    lipstick: '#c9486b',
    earrings: WHITE,
    groan: t('Oh, crumbs.'),
    gloat: t('For you, dear.'),
  },
  otto: {
    name: t('Otto'),
    skin: '#f2b896',
    hair: '#8a6a4f',
    coat: '#e59a2f',
    fringe: TUFTS,
    whiskers: WALRUS,
    neckwear: [SHIRT, bowTie('#d6334f')],
    groan: t('I was napping!'),
    gloat: t('Ho ho!'),
  },
  lulu: {
    name: t('Lulu'),
    skin: '#a8693f',
    hair: '#33222b',
    coat: '#ff7d9c',
    locks: CURLS,
    fringe: RINGLETS,
    neckwear: [COLLAR],
    headwear: [['M15-24L5-33L4-20zM15-24L28-26L22-14z', GOLD]],
    earrings: GOLD,
    groan: t('No fair!'),
    gloat: t('A present!'),
  },
  ravi: {
    name: t('Ravi'),
    skin: '#c48655',
    hair: '#241c2b',
    coat: '#2aa889',
    fringe: SWEPT,
    neckwear: [SHIRT, tie('#f2803a')],
    lenses: 'glasses',
    groan: 'I miscounted.',
    gloat: t('As calculated.'),
  },
  greta: {
    name: t('Greta'),
    skin: '#ffdcc2',
    hair: '#f0c35a',
    coat: '#d6334f',
    locks: PLAITS,
    fringe: PARTED,
    neckwear: [scarf(WHITE)],
    groan: t('Ouch. Uphill now.'),
    gloat: t('Look out below!'),
  },
  amos: {
    name: t('Amos'),
    skin: '#8a5433',
    hair: '#ececf2',
    coat: '#27408b',
    fringe: TUFTS,
    whiskers: BEARD,
    neckwear: [['M-34 33L-19 28L-17 33L-33 39zM34 33L19 28L17 33L33 39z', GOLD]],
    headwear: [
      ['M-21-17L-27-28Q0-39 27-28L21-17z', WHITE],
      ['M-22-19H22L23-13Q0-7-23-13z', '#1d2a5c'],
      ['M0-30L4-25L0-20L-4-25z', GOLD],
    ],
    groan: t('Run aground!'),
    gloat: t('Cargo for you.'),
  },
  noor: {
    name: t('Noor'),
    skin: '#dba377',
    hair: '#1fa3b8',
    coat: '#5b4bb7',
    locks: 'M-26 8Q-31-29 0-29Q31-29 26 8Q26 24 19 31Q0 50-19 31Q-26 24-26 8z',
    fringe: 'M-23 10Q-27-27 0-27Q27-27 23 10Q20-15 0-17Q-20-15-23 10z',
    neckwear: [['M-17 19Q0 33 17 19L21 31Q0 50-21 31z', '#1fa3b8']],
    lipstick: '#a83a4f',
    groan: t('A plot twist!'),
    gloat: t('Saw that coming?'),
  },
  vera: {
    name: t('Vera'),
    skin: '#fbe0d0',
    hair: '#1f1a33',
    coat: '#1f7a5c',
    locks: BOB,
    fringe: BANGS,
    neckwear: [stole(WHITE)],
    headwear: [
      ['M13-18Q14-38 30-38Q29-22 13-18z', '#37d0a0'],
      ['M-23-14Q0-22 23-14L22-19Q0-27-22-19z', GOLD],
    ],
    lipstick: '#c4123c',
    groan: t('How tiresome.'),
    gloat: t('Do keep her.'),
  },
  kenji: {
    name: t('Kenji'),
    skin: '#f0c79e',
    hair: '#4a4a5e',
    coat: '#8b7a66',
    fringe: TUFTS,
    neckwear: [SHIRT, tie('#2b2b45')],
    headwear: [
      ['M-18-17L-15-35Q0-30 15-35L18-17z', '#4d465e'],
      ['M-18-17L-17-23H17L18-17z', '#d6334f'],
      ['M-33-14Q0-23 33-14Q0-7-33-14z', '#3b354d'],
    ],
    groan: t('Well played.'),
    gloat: t('Case closed.'),
  },
  ines: {
    name: t('Ines'),
    skin: '#d99a6c',
    hair: '#4a2018',
    coat: '#f2643a',
    locks: LONG,
    fringe: SWEPT,
    neckwear: [pendant(GOLD)],
    headwear: [
      ['M-19-27a5 5 0 0 1 8 4a5 5 0 0 1-2 9a5 5 0 0 1-9 1a5 5 0 0 1-4-8a5 5 0 0 1 7-6z', '#e0244a'],
      ['M-18-22a2.5 2.5 0 1 0 .1 0z', GOLD],
    ],
    lipstick: '#b3123f',
    earrings: GOLD,
    groan: t('You will pay.'),
    gloat: t('Shall we dance?'),
  },
  baron: {
    name: t('Baron'),
    skin: '#f3d3bd',
    hair: '#c9c9d9',
    coat: '#3a2a5c',
    fringe: TUFTS,
    whiskers: HANDLEBAR,
    neckwear: [SHIRT, stole('#b3123f'), bowTie(GOLD)],
    headwear: [
      ['M-16-18L-19-41Q0-45 19-41L16-18z', '#2b2340'],
      ['M-16-18L-17-25H17L16-18z', '#b3123f'],
      ['M-28-19Q0-16 28-19Q24-12 0-12Q-24-12-28-19z', '#2b2340'],
    ],
    lenses: 'monocle',
    groan: t('Preposterous!'),
    gloat: t('It was in the stars.'),
  },
};
