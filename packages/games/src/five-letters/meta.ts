import type { Meta } from '@playloft/engine/rules';

export type Options = { mode: 'normal' | 'hard' };

export const meta: Meta<Options> = {
  slug: 'five-letters',
  name: 'Five Letters',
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
  shelf: 320,
  coins: true,
  description:
    'Find the hidden five-letter word in six guesses. Each guess shows which letters are right, which are misplaced and which are not there. Play as many words as you like.',
  help: [
    'Guess any real word. A green tile with a tick is in the right place. An amber tile with a ring is in the word, but elsewhere. A dark tile is not in the word.',
    'A letter that you use twice is marked twice only if the word holds it twice. Answers are everyday words, and never simple plurals.',
    'Fewer guesses score more. In hard mode each guess must use all that you have found, for half as many points again.',
  ],
  controls: {
    touch: 'Tap the letters, then Enter.',
    mouse: 'Click the letters, then Enter.',
    keyboard: 'Type a word and press Enter. Backspace deletes.',
  },
  options: {
    mode: {
      label: 'Mode',
      default: 'normal',
      choices: [
        { value: 'normal', label: 'Normal' },
        { value: 'hard', label: 'Hard' },
      ],
    },
  },
};
