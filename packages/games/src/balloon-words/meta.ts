import type { Meta } from '@playloft/engine/rules';
import { CONFIRMING, HOW_TO_TAKE_BACK } from '../kits/puzzles/confirming';
import { looksNamed } from '../kits/puzzles/feats';
import { achievements } from './achievements';
import { FLIGHTS, type Stretch } from './levels';
import { t } from './messages';
import type { Options } from './rules';

const PLACES: Record<Stretch, string> = {
  meadow: t('Meadows'),
  coast: t('Coast'),
  canyon: t('Canyon'),
  peaks: t('Cloudy peaks'),
  night: t('Gusty night'),
};

export const meta: Meta<Options> = {
  slug: 'balloon-words',
  name: t('Wombat Airmail'),
  categories: ['Word', 'Kids Games'],
  tags: {
    otherNames: ['balloon words', 'hangman', 'guess the word'],
    subjects: ['letters', 'balloons', 'animals'],
    kinds: ['guessing', 'spelling', 'daily'],
    players: 1,
    controls: ['tap', 'typing'],
    length: 'quick',
  },
  color: '#2b9be0',
  shelf: 1020,
  coins: true,
  achievements,
  description: t(
    'Wilma the wombat flies the post on a bunch of balloons. Guess each word letter by letter, before the magpie pops them all.',
  ),
  help: [
    t(
      'Pick letters to spell the hidden word. Its theme is your clue. A wrong letter pops a balloon.',
    ),
    t(
      'One bunch must last the whole flight, but you can win balloons back: three right letters in a row pump up one, and each word gives two.',
    ),
    t(
      'Over the peaks, a cloud hides the theme for three guesses. At night a wrong vowel also pops two balloons.',
    ),
    t(
      'Letters in a row score more, and so does each balloon that you land with. One miss a word, or fewer, earns three stars.',
    ),
    HOW_TO_TAKE_BACK,
  ],
  controls: {
    touch: t('Tap a letter.'),
    mouse: t('Click a letter.'),
    keyboard: t('Type a letter. Enter flies on to the next word.'),
  },
  levels: FLIGHTS.map(({ stretch }) => PLACES[stretch]),
  openLevels: true,
  dailyLevel: 12,
  options: {
    confirming: CONFIRMING,
    look: looksNamed(t('Balloons'), {
      party: t('Party'),
      spots: t('Spots'),
      stars: t('Starlight'),
    }),
  },
};
