import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { LEVELS } from './levels';
import { t } from './messages';

export const meta: Meta = {
  slug: 'word-wheel',
  name: t('Word Wheel'),
  categories: ['Word'],
  tags: {
    otherNames: ['wordscapes', 'word connect', 'anagrams', 'word scramble', 'scrabble'],
    subjects: ['letters'],
    kinds: ['crossword', 'spelling', 'relaxing'],
    players: 1,
    controls: ['drag', 'typing'],
    length: 'quick',
  },
  color: '#e8688a',
  shelf: 1480,
  coins: true,
  description: t(
    'Swipe round a wheel of letters to fill a small crossword, on a journey through five landscapes. Thirty levels, with new words every time and points for each bonus word.',
  ),
  help: [
    t(
      'Join letters on the wheel to spell an English word of three letters or more. If it belongs in the crossword, it flies into place. Any other real word scores as a bonus.',
    ),
    t(
      'Find every word in the crossword to finish the level. Shuffle the wheel for a fresh look, or take a hint to uncover a letter. Fewer wrong tries earn more stars.',
    ),
  ],
  controls: {
    touch: t('Swipe from letter to letter, and let go. Tap the middle to shuffle.'),
    mouse: t('Drag from letter to letter, and let go. Click the middle to shuffle.'),
    keyboard: t('Type a word and press Enter. Backspace deletes, and Space shuffles.'),
  },
  levels: LEVELS.map(({ name }) => name),
  dailyLevel: 15,
  options: {},
  achievements,
};
