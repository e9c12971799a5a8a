import type { Meta } from '@playloft/engine/rules';
import { featsNamed, looksNamed } from '../kits/puzzles/feats';
import { t } from './messages';
import { GRIDS } from './puzzle';
import type { Options } from './rules';

export const meta: Meta<Options> = {
  slug: 'mini-crossword',
  name: t('Breakfast Crossword'),
  categories: ['Word'],
  tags: {
    otherNames: ['mini crossword', 'crosswords', 'quick crossword'],
    subjects: ['words', 'food'],
    kinds: ['daily', 'relaxing'],
    players: 1,
    controls: ['typing', 'tap'],
    length: 'quick',
  },
  color: '#2f8fc4',
  shelf: 860,
  coins: true,
  achievements: featsNamed([t('Early Bird'), t('Clean Plate'), t('Second Helpings')]),
  description: t(
    'Sixty small crosswords, each baked into a waffle. Answer a clue, and Jug pours syrup along the word.',
  ),
  help: [
    t(
      'Answer the clues, across and down. Syrup fills each word that is right, and a wrong letter in a full word is struck through. Under Levels you can turn both off.',
    ),
    t(
      'Choose a square again to switch between across and down. The pencil writes faint letters that are never checked. The clues and answers are in English.',
    ),
  ],
  controls: {
    touch: t('Tap a square, then the letters. Tap the clue for the next one.'),
    mouse: t('Click a square or a clue, and type.'),
    keyboard: t(
      'Type. Arrows move, Space turns, Enter goes to the next clue, and the full stop takes up the pencil.',
    ),
  },
  levels: [
    ...GRIDS.map((grid) => t('{size}×{size}', { size: grid.indexOf(' ') })),
    t('Chef’s Choice'),
  ],
  dailyLevel: GRIDS.length + 1,
  options: {
    errors: {
      label: t('Finished words'),
      default: 'shown',
      choices: [
        { value: 'shown', label: t('Check them') },
        { value: 'hidden', label: t('Say nothing') },
      ],
    },
    look: looksNamed(t('Topping'), {
      blueberry: t('Blueberries'),
      strawberry: t('Strawberries'),
      kiwi: t('Kiwi Fruit'),
    }),
  },
};
