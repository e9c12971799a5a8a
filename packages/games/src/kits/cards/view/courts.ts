/** Jacks, queens and kings, from the shoulders up. Each suit has its own robe, hair and skin. */
import { at } from '@playloft/engine/rules';
import {
  disc,
  fade,
  type Fill,
  lighten,
  line,
  linear,
  oval,
  type Paint,
  type Pen,
  shape,
  xy,
} from '@playloft/engine/stage';
import { type Card, JACK, KING, QUEEN, rankOf, suitOf } from '../deck';

const INK = '#2a1b3d';
const GOLD = '#ffc233';
const HOUSES = [
  { robe: '#1fa37a', hair: '#3b2a2a', skin: '#c98a5b' },
  { robe: '#ff8a2a', hair: '#d9772b', skin: '#ffd9b8' },
  { robe: '#e0244a', hair: '#f2c14e', skin: '#ffcfae' },
  { robe: '#3d5bd9', hair: '#d5d9ea', skin: '#a8693f' },
];
const ROBE = 'M-47 72Q-46 44-16 38H16Q46 44 47 72z';
const COLLAR = 'M-30 42Q-16 34 0 40Q16 34 30 42Q18 60 0 56Q-18 60-30 42z';
const LOCKS = 'M-22 2Q-34 28-31 46Q-20 50-12 40H12Q20 50 31 46Q34 28 22 2z';
const BOB = 'M-21 2Q-29 20-24 32Q-18 35-14 30H14Q18 35 24 32Q29 20 21 2z';
const FRINGE = 'M-20 18Q-21 0 0-1Q21 0 20 18Q8 14 3 6Q-6 15-20 18z';
const BEARD = 'M-19 22Q-19 46 0 52Q19 46 19 22Q14 31 7 28Q0 25-7 28Q-14 31-19 22z';
const CROWN = 'M-21 7L-26-15L-12-5L0-20L12-5L26-15L21 7Q0 2-21 7z';
const TIARA = 'M-17 5L-19-9L-9-3L0-16L9-3L19-9L17 5Q0 0-17 5z';
const CAP = 'M-24 9Q-30-10-2-11Q26-12 24 7Q0 1-24 9z';
const FEATHER = 'M10 0Q16-20 40-16Q34 2 10 0z';

export function drawCourt(pen: Pen, card: Card): void {
  const { robe, hair, skin } = at(HOUSES, suitOf(card));
  const rank = rankOf(card);
  const inked = (fill: Fill): Paint => ({ fill, stroke: INK, width: 1.6 });
  disc(pen, xy(0, 30), 43, lighten(robe, 0.78));
  shape(pen, ROBE, inked(linear(pen, xy(-30, 38), xy(30, 72), [lighten(robe, 0.2), robe])));
  line(pen, [xy(0, 54), xy(0, 72)], GOLD, 7);
  shape(pen, COLLAR, inked(rank === JACK ? GOLD : '#ffffff'));
  shape(pen, rank === QUEEN ? LOCKS : BOB, inked(hair));
  oval(pen, xy(0, 20), 18.5, 20, inked(skin));
  shape(pen, FRINGE, inked(hair));
  for (const side of [-1, 1]) {
    oval(pen, xy(side * 7.5, 21), 2.3, 3, INK);
    oval(pen, xy(side * 12, 27), 3.6, 2.4, fade('#ff4d6d', 0.35));
  }
  if (rank === KING) shape(pen, BEARD, inked(hair));
  shape(pen, 'M-4.5 31.5Q0 36 4.5 31.5', { stroke: rank === QUEEN ? '#c4123c' : INK, width: 2 });
  if (rank === JACK) {
    shape(pen, CAP, inked(robe));
    shape(pen, FEATHER, inked('#ffffff'));
    disc(pen, xy(11, -1), 3.5, inked(GOLD));
  } else {
    shape(pen, rank === KING ? CROWN : TIARA, inked(GOLD));
    disc(pen, xy(0, -3), 3.2, inked(robe));
  }
}
