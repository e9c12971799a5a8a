import type { Meta } from '@playloft/engine/rules';
import { CONFIRMING, HOW_TO_TAKE_BACK } from '../kits/puzzles/confirming';
import { featsNamed, looksNamed } from '../kits/puzzles/feats';
import { CLIMBS } from './bank';
import { t } from './messages';
import type { Options } from './state';

export const meta: Meta<Options> = {
  slug: 'trivia-ladder',
  name: t('Know-It-All Goat'),
  categories: ['Puzzle', 'Word'],
  tags: {
    otherNames: ['trivia', 'quiz', 'general knowledge'],
    subjects: ['mountain', 'animals'],
    kinds: ['quiz', 'daily'],
    players: 1,
    controls: ['tap'],
    length: 'quick',
  },
  color: '#3a7fd8',
  shelf: 1260,
  coins: true,
  achievements: featsNamed([t('Top of the Class'), t('Free Climber'), t('Greatest of All Time')]),
  description: t(
    'Answer ten questions, each harder than the last, to get a mountain goat to the summit. Six hundred questions in eight subjects, with a set for children.',
  ),
  help: [
    t(
      'Each right answer is a ledge higher, and worth more than the last. Two ropes each catch one wrong answer, and a third ends the climb.',
    ),
    t(
      'Once a climb you may strike out all but one of the wrong answers, and once swap the question. Lifelines that you do not use earn points and stars.',
    ),
    t('A hint gives a clue to the answer, and a second hint points to it.'),
    HOW_TO_TAKE_BACK,
  ],
  controls: {
    touch: t('Tap an answer.'),
    mouse: t('Click an answer.'),
    keyboard: t('Press 1 to 4, or use the arrow keys and Space.'),
  },
  levels: CLIMBS.map(({ name }) => name),
  openLevels: true,
  dailyLevel: 11,
  options: {
    confirming: CONFIRMING,
    look: looksNamed(t('Goat'), { snow: t('Heidi'), fawn: t('Gruff'), gold: t('Professor') }),
  },
};
