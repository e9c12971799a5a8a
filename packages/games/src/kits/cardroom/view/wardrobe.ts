/** The hair and clothes from which card players are put together. Outlines lie round the middle of the face. */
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
  /** On a setback, and on a triumph. */
  groan: string;
  gloat: string;
}

export const WHITE = '#fffaf0';
export const GOLD = '#ffc94a';

export const BUN = 'M-11-22A12 11 0 1 1 11-22zM-24 6Q-29-27 0-27Q29-27 24 6z';
export const BOB = 'M-26 20Q-33-28 0-28Q33-28 26 20Q16 24 12 18H-12Q-16 24-26 20z';
export const LONG = 'M-27 36Q-35-29 0-28Q35-29 27 36Q14 40 10 24H-10Q-14 40-27 36z';
export const CURLS =
  'M-22 14A10 10 0 0 1-30-3A11 11 0 0 1-23-22A12 12 0 0 1-7-33A12 12 0 0 1 10-33A12 12 0 0 1 24-21A11 11 0 0 1 30-3A10 10 0 0 1 22 14z';
export const PLAITS = 'M-22-6Q-32 14-27 42L-19 43Q-15 22-16 8zM22-6Q32 14 27 42L19 43Q15 22 16 8z';
export const PARTED = 'M-22 2Q-25-26 0-26Q25-26 22 2Q16-10 0-17Q-16-10-22 2z';
export const SWEPT = 'M-22 0Q-27-24-6-28Q14-35 23-18Q24-8 22 0Q19-10 14-15Q-2-8-16-14Q-20-8-22 0z';
export const BANGS = 'M-22 2Q-26-27 0-27Q26-27 22 2L19-10Q0-14-19-10z';
export const TUFTS = 'M-22 4Q-29-6-20-16L-17-4zM22 4Q29-6 20-16L17-4z';
export const TOUSLED = 'M-22 0L-23-15H23L22 0L17-9L11-6L7-11L0-7L-5-11L-13-6L-17-10z';
export const RINGLETS =
  'M-22-2Q-24-26 0-26Q24-26 22-2Q17-6 16-12Q9-9 5-15Q-2-10-7-15Q-12-9-17-12Q-18-5-22-2z';

export const WALRUS = 'M0 7Q-12 4-15 15Q-6 16 0 11Q6 16 15 15Q12 4 0 7z';
export const HANDLEBAR =
  'M0 8Q-7 5-12 9Q-17 11-18 5Q-20 15-10 13Q-4 13 0 10Q4 13 10 13Q20 15 18 5Q17 11 12 9Q7 5 0 8z';
export const BEARD =
  'M-21 2Q-23 33 0 35Q23 33 21 2Q17 11 9 9Q0 6-9 9Q-17 11-21 2zM-7 13Q0 11 7 13Q7 20 0 20Q-7 20-7 13z';

export const SHIRT: Piece = ['M-11 25L0 52L11 25Q0 32-11 25z', WHITE];
export const COLLAR: Piece = ['M0 31Q-8 42-17 29L-9 24zM0 31Q8 42 17 29L9 24z', WHITE];
export const bowTie = (color: string): Piece => ['M0 33L-10 28V38zM0 33L10 28V38z', color];
export const tie = (color: string): Piece => ['M-3 30H3L2 34L4 46L0 52L-4 46L-2 34z', color];
export const scarf = (color: string): Piece => [
  'M-14 23Q0 32 14 23L16 31L10 35L13 50L4 51L2 37Q-10 37-16 31z',
  color,
];
export const stole = (color: string): Piece => [
  'M-10 24Q-30 22-36 38Q-22 40-3 54Q-12 38-10 24zM10 24Q30 22 36 38Q22 40 3 54Q12 38 10 24z',
  color,
];
export const pendant = (color: string): Piece => [
  'M-10 27L0 37L10 27L0 38L4 42L0 47L-4 42L0 38z',
  color,
];

export const beads = (color: string): Piece => ['M-12 26Q0 42 12 26L14 29Q0 48-14 29z', color];
export const lapels = (color: string): Piece => [
  'M-11 25L-21 30L-15 38L-18 42L0 62zM11 25L21 30L15 38L18 42L0 62z',
  color,
];
export const sash = (color: string): Piece => ['M-32 31L-14 25L36 70L22 82z', color];
export const neckerchief = (color: string): Piece => [
  'M-14 23Q0 31 14 23L16 29L0 47L-16 29z',
  color,
];
export const rollNeck = (color: string): Piece => ['M-13 21Q0 29 13 21L15 31Q0 40-15 31z', color];
