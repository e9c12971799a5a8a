import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { t } from './messages';

export type Options = { mode: 'everyday' | 'strict' | 'normal' | 'hard' };

export const meta: Meta<Options> = {
  slug: 'five-letters',
  name: t('Five Letters'),
  categories: ['Word'],
  tags: {
    otherNames: ['wordle', 'lingo', 'guess the word', 'hangman', 'jotto'],
    subjects: ['letters'],
    kinds: ['guessing', 'spelling', 'logic'],
    players: 1,
    controls: ['typing'],
    length: 'quick',
  },
  color: '#1d9a6c',
  shelf: 1650,
  coins: true,
  description: t(
    'Find the hidden five-letter word in six guesses. Each guess shows which letters are right, which are misplaced and which are not there. Play as many words as you like.',
  ),
  help: [
    t(
      'Guess any real English word. A green tile with a tick is in the right place. An amber tile with a ring is in the word, but elsewhere. A dark tile is not in the word.',
    ),
    t(
      'A letter that you use twice is marked twice only if the word holds it twice. Answers are everyday words, and never simple plurals.',
    ),
    t(
      'Fewer guesses score more. In hard mode each guess must use all that you have found, for half as many points again.',
    ),
  ],
  controls: {
    touch: t('Tap the letters, then Enter.'),
    mouse: t('Click the letters, then Enter.'),
    keyboard: t('Type a word and press Enter. Backspace deletes.'),
  },
  dailyLevel: 1,
  statistics: true,
  options: {
    mode: {
      label: t('Mode'),
      default: 'everyday',
      retired: { normal: 'everyday', hard: 'strict' },
      choices: [
        { value: 'everyday', label: t('Normal') },
        { value: 'strict', label: t('Hard') },
      ],
    },
  },
  achievements,
};
