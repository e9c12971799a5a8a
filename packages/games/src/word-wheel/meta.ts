import type { Meta } from '@playloft/engine/rules';
import { LEVELS } from './levels';

export const meta: Meta = {
  slug: 'word-wheel',
  name: 'Word Wheel',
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
  shelf: 230,
  coins: true,
  description:
    'Swipe round a wheel of letters to fill a small crossword, on a journey through five landscapes. Thirty levels, with new words every time and points for each bonus word.',
  help: [
    'Join letters on the wheel to spell a word of three letters or more. If it belongs in the crossword, it flies into place. Any other real word scores as a bonus.',
    'Find every word in the crossword to finish the level. Shuffle the wheel for a fresh look, or take a hint to uncover a letter. Fewer wrong tries earn more stars.',
  ],
  controls: {
    touch: 'Swipe from letter to letter, and let go. Tap the middle to shuffle.',
    mouse: 'Drag from letter to letter, and let go. Click the middle to shuffle.',
    keyboard: 'Type a word and press Enter. Backspace deletes, and Space shuffles.',
  },
  levels: LEVELS.map(({ name }) => name),
  options: {},
};
