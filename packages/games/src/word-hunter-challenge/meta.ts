import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { HUNTS } from './hunts';
import { t } from './messages';

export const meta: Meta = {
  slug: 'word-hunter-challenge',
  name: t('Word Hunter Challenge'),
  categories: ['Word'],
  tags: {
    otherNames: ['boggle', 'word search', 'wordsearch', 'word hunt', 'word finder'],
    subjects: ['letters'],
    kinds: ['spelling'],
    players: 1,
    controls: ['drag', 'typing'],
    length: 'quick',
  },
  color: '#14624a',
  shelf: 1830,
  coins: true,
  description: t(
    'Trace words through neighbouring letters before the lantern burns out. Twenty-four hunts, with gold tiles, clocks and boulders, and every grid is packed with everyday words.',
  ),
  help: [
    t(
      'Make English words: join letters that touch, in any direction, using each tile once. Longer words are worth far more. Reach the first star before time runs out to win the hunt.',
    ),
    t(
      'A gold tile doubles a word, and a clock tile adds ten seconds the first time it is used. Some hunts count only longer words. At the end you see the best words that you missed.',
    ),
    t(
      'British and American spellings both count. The words come from SCOWL, by Kevin Atkinson, and from word-list, by Sindre Sorhus.',
    ),
  ],
  controls: {
    touch: t(
      'Slide through the letters and lift your finger, or tap them one by one and tap the last again.',
    ),
    mouse: t('Drag through the letters, or click them one by one and click the last again.'),
    keyboard: t('Type a word and press Enter. Backspace takes a letter back, and Escape pauses.'),
  },
  levels: HUNTS.map(({ name }) => name),
  options: {},
  achievements,
};
