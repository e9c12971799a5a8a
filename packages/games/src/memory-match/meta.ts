import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { LEVELS } from './levels';
import { t } from './messages';

export type Options = { players: 'one' | 'rival' | 'two' };

export const meta: Meta<Options> = {
  slug: 'memory-match',
  name: t('Memory Match'),
  categories: ['Kids Games'],
  tags: {
    otherNames: ['pairs', 'concentration', 'pelmanism', 'matching cards'],
    subjects: ['animal'],
    kinds: ['memory', 'matching', 'preschool', 'family'],
    players: 2,
    controls: ['tap'],
    length: 'quick',
  },
  color: '#2fbfae',
  shelf: 1750,
  coins: true,
  seats: { least: 2, most: 2, level: 5, options: [] },
  description: t(
    'Turn over the picnic cards and find the friends that belong together. Twenty-eight picnics, with sets of three, shadows, halves and a cheeky breeze. Play alone, with a friend or against Owl.',
  ),
  help: [
    t(
      'Turn over two cards. If they match, they are yours. If not, remember where they were. Matches in a row score more. On your own there is no way to lose: few misses keep your stars, and two matches in a row earn a peek at three new cards.',
    ),
    t(
      'Later levels ask for three of a kind. On breezy levels two cards change places after every third miss, so watch them go. Against a friend or Owl, a match earns another turn and the most sets win. Owl remembers more on later levels.',
    ),
  ],
  controls: {
    touch: t('Tap a card.'),
    mouse: t('Click a card.'),
    keyboard: t('Arrows choose a card, and Enter turns it.'),
  },
  levels: LEVELS.map(({ name }) => name),
  options: {
    players: {
      label: t('Players'),
      default: 'one',
      choices: [
        { value: 'one', label: t('One') },
        { value: 'rival', label: t('Against Owl') },
        { value: 'two', label: t('Two'), local: true },
      ],
    },
  },
  achievements,
};
