import type { Achievements, Meta } from '@playloft/engine/rules';
import { featsNamed, looksNamed } from '../kits/puzzles/feats';
import { THEMES } from '../kits/words/themes';
import { LEVELS } from './levels';
import { t } from './messages';
import type { Cue, Options } from './rules';

const achievements: Achievements<Cue> = [
  ...featsNamed([t('First Bloom'), t('Straight and True'), t('Head Gardener')]),
  {
    id: 'early',
    name: t('Long Feelers'),
    description: t('Find a secret word with seven or more words still to find.'),
    cue: { kind: 'found', isSecret: true, left: { atLeast: 7 } },
  },
];

export const meta: Meta<Options> = {
  slug: 'word-search',
  name: t('Snail Word Search'),
  categories: ['Word'],
  tags: {
    otherNames: ['wordsearch', 'word find', 'word seek'],
    subjects: ['letters', 'garden', 'animals'],
    kinds: ['spelling', 'daily'],
    players: 1,
    controls: ['drag', 'tap'],
    length: 'quick',
  },
  color: '#3f9e4d',
  shelf: 480,
  coins: true,
  achievements,
  description: t(
    'Lead Sorrel the snail along the words that hide in her garden, and a flower opens for each. Forty themes, eight directions, and a secret word in every bed.',
  ),
  help: [
    t('Find each word of the list in the bed. Words lie in straight lines, and may cross.'),
    t(
      'A golden label is a secret word: it fits the theme, but only its first letter shows. The sooner you find it, the more it scores.',
    ),
    t(
      'Later words run aslant and backwards, false starts are sown among them, and a caterpillar eats the vowels from the list.',
    ),
    t(
      'There is no clock. Trace no wrong line to earn three stars. To give up a line, go back to its first letter.',
    ),
  ],
  controls: {
    touch: t('Drag along a word, or tap its two ends.'),
    mouse: t('Drag along a word, or click its two ends.'),
    keyboard: t('The arrow keys move, and Space picks each end of a word. Backspace lets go.'),
  },
  levels: [...THEMES.map(({ name }) => name), t('Mixed seeds')],
  openLevels: true,
  dailyLevel: LEVELS.length,
  options: {
    look: looksNamed(t('Shell'), { amber: t('Amber'), rose: t('Rose'), opal: t('Opal') }),
  },
};
