/** The journey: five lands of six levels. The wheel grows from four letters to seven. */
import { at } from '@playloft/engine/rules';
import { t } from './messages';

export interface Level {
  name: string;
  land: number;
  letters: number;
  words: number;
  shortest: number;
}

const LANDS = [
  { name: t('Dawn Hills'), letters: [4, 4, 4, 5, 5, 5], words: [3, 3, 4, 4, 4, 5], shortest: 3 },
  { name: t('Pine Lake'), letters: [5, 5, 5, 5, 6, 6], words: [5, 5, 6, 6, 5, 6], shortest: 3 },
  { name: t('Red Canyon'), letters: [6, 6, 6, 6, 6, 6], words: [6, 7, 7, 8, 8, 9], shortest: 3 },
  { name: t('Ice Peaks'), letters: [6, 6, 6, 7, 7, 7], words: [5, 6, 6, 6, 7, 7], shortest: 4 },
  { name: t('Starlight'), letters: [7, 7, 7, 7, 7, 7], words: [7, 8, 8, 8, 9, 9], shortest: 4 },
];

export const LEVELS: Level[] = LANDS.flatMap(({ name, letters, words, shortest }, land) =>
  letters.map((count, index) => ({
    name: t('{land} {number}', { land: name, number: index + 1 }),
    land,
    letters: count,
    words: at(words, index),
    shortest,
  })),
);
