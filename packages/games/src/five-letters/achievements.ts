import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './rules';

export const achievements: Achievements<Cue> = [
  { id: 'word-up', name: t('Word Up'), description: t('Find the word.'), won: true },
  {
    id: 'phew',
    name: t('Phew!'),
    description: t('Find the word with your last guess.'),
    cue: { kind: 'guessed', number: 6, right: 5 },
  },
  {
    id: 'cold-start',
    name: t('Cold Start'),
    description: t('Find the word after a first guess with no letter of it.'),
    cue: { kind: 'guessed', number: 1, absent: 5 },
    won: true,
  },
  {
    id: 'hard-boiled',
    name: t('Hard Boiled'),
    description: t('Find the word within three guesses in hard mode.'),
    cue: { kind: 'guessed', number: { atMost: 3 }, right: 5 },
    options: { mode: 'strict' },
  },
  {
    id: 'mind-reader',
    name: t('Mind Reader'),
    description: t('Find the word within two guesses.'),
    cue: { kind: 'guessed', number: { atMost: 2 }, right: 5 },
  },
];
