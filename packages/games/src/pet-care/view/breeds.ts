/** What sets each pet apart. The head is round the origin, 25 units each way, and the body is below it. */
import { range } from '@playloft/engine/rules';
import { disc, oval, type Pen, placed, type Placement, shape, xy } from '@playloft/engine/stage';
import { INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import { t } from '../messages';
import type { Pet } from '../rules';

export interface Breed {
  name: string;
  fur: string;
  belly: string;
  /** Its voice, in hertz. */
  pitch: number;
  /** `wag` swings from -1 to 1. */
  tail(this: void, pen: Pen, wag: number): void;
  /** The right one, behind the head. */
  ear(this: void, pen: Pen, wag: number): void;
  /** On the head, under the eyes. */
  marks(this: void, pen: Pen, wag: number): void;
}

const part = (pen: Pen, placement: Placement, outline: string, color: string): void =>
  placed(pen, placement, () => shape(pen, outline, lit(pen, color, 22, 0.9)));

export const BREEDS: Record<Pet['pet'], Breed> = {
  puppy: {
    name: t('Waffles the puppy'),
    fur: '#f5bc78',
    belly: '#fff3dc',
    pitch: 380,
    tail: (pen, wag) =>
      part(pen, { x: 13, y: 36, angle: 0.4 * wag }, 'M0 3Q17 2 16-16Q10-6 0-4z', '#a8642e'),
    ear() {},
    marks(pen, wag) {
      oval(pen, xy(10, -2), 8.5, 9, '#d8904a');
      oval(pen, xy(0, 10), 11, 8.5, '#fff3dc');
      mirrored(pen, () =>
        part(
          pen,
          { x: 15, y: -17, angle: -0.1 - 0.12 * wag },
          'M0-2C14-4 20 18 14 25C6 28 2 12 0-2z',
          '#a8642e',
        ),
      );
      shape(pen, 'M-3.6 4.5Q0 3 3.6 4.5Q2.6 8.4 0 8.4T-3.6 4.5z', INK);
    },
  },
  axolotl: {
    name: t('Bubbles the axolotl'),
    fur: '#ffb4d0',
    belly: '#ffe6f0',
    pitch: 620,
    tail: (pen, wag) =>
      part(
        pen,
        { x: 12, y: 36, angle: 0.25 * wag },
        'M0 5C16 10 28-2 26-16C16-12 10-8 0-6z',
        '#ff86b8',
      ),
    ear(pen, wag) {
      for (const frond of range(3))
        part(
          pen,
          { x: 19 + 2 * frond, y: -12 + 8 * frond, angle: -0.85 + 0.55 * frond + 0.12 * wag },
          'M0-2Q3-6 6-3Q9-7 12-3Q19-4 18 0Q19 4 12 3Q9 7 6 3Q3 6 0 2z',
          '#f0508f',
        );
    },
    marks: (pen) =>
      [xy(-5, -15), xy(1, -17), xy(6, -14)].forEach((spot) => disc(pen, spot, 1.3, '#f586b4')),
  },
  dragon: {
    name: t('Ember the dragon'),
    fur: '#5fd4a0',
    belly: '#fff0a8',
    pitch: 260,
    tail(pen, wag) {
      mirrored(pen, () =>
        part(
          pen,
          { x: 12, y: 24, angle: -0.25 * wag },
          'M0 0L15-13L24 3Q19 0 17 7Q12 3 8 9z',
          '#a874f0',
        ),
      );
      part(
        pen,
        { x: 12, y: 39, angle: 0.15 * wag },
        'M0 3Q14 6 20-2L24 0L24-9L15-7L17-4Q10-1 0-6z',
        '#5fd4a0',
      );
    },
    ear(pen) {
      part(pen, { x: 12, y: -18 }, 'M-4 0Q-2-10 6-14Q7-4 4 3z', '#ffe27a');
      part(pen, { x: 22, y: -4 }, 'M0-5L11-9L8-2L11 3L0 6z', '#a874f0');
    },
    marks(pen) {
      part(pen, { y: -19 }, 'M-4 2L0-8L4 2Q0 5-4 2z', '#a874f0');
      oval(pen, xy(0, 10), 12, 8, '#9aecc0');
      mirrored(pen, () => oval(pen, xy(3.4, 5.5), 0.9, 1.2, '#1f6a50'));
    },
  },
  hamster: {
    name: t('Nibbles the hamster'),
    fur: '#f59a4a',
    belly: '#fffaf0',
    pitch: 900,
    tail: (pen, wag) => disc(pen, xy(19, 38 + wag), 3.6, outlined('#fffaf0', 0.8)),
    ear(pen, wag) {
      disc(pen, xy(17, -19 + 0.6 * wag), 7.5, outlined('#d8782e', 0.9));
      disc(pen, xy(17, -19 + 0.6 * wag), 4.4, '#ffb8c0');
    },
    marks(pen) {
      shape(pen, 'M0-19Q4-2 12 3Q24 3 23 9Q18 19.5 0 19.5T-23 9Q-24 3-12 3Q-4-2 0-19z', '#fffaf0');
      oval(pen, xy(0, 6), 2.2, 1.5, '#f0708a');
      mirrored(pen, () => shape(pen, 'M19 8L29 6M19 11L28 12', { stroke: '#8a5a40', width: 0.5 }));
    },
  },
};
