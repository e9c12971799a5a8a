import type { Achievements, Meta } from '@playloft/engine/rules';
import { BAR_HELP, KEYBOARD_HELP, PLAYROOM } from '../kits/playroom/meta';
import { t } from './messages';
import type { Cue } from './rules';

const achievements: Achievements<Cue> = [
  { id: 'first', name: t('Feeding Time'), description: t('Serve a meal.'), cue: { kind: 'fed' } },
  {
    id: 'sum',
    name: t('All Together'),
    description: t('Add two trays.'),
    cue: { kind: 'fed', task: 'add' },
  },
  {
    id: 'big',
    name: t('Big Appetite'),
    description: t('Serve a meal of fifteen or more.'),
    cue: { kind: 'fed', answer: { atLeast: 15 } },
  },
  {
    id: 'all',
    name: t('Head Keeper'),
    description: t('Fill up all twelve animals.'),
    cue: { kind: 'fed', full: 12 },
  },
];

export const meta: Meta = {
  ...PLAYROOM,
  slug: 'counting-zoo',
  name: t('Hungry Zoo'),
  categories: ['Kids Games', 'Maths'],
  tags: {
    otherNames: ['counting zoo', 'counting game', 'preschool math', 'addition'],
    subjects: ['animal', 'numbers'],
    kinds: ['learning'],
    players: 1,
    controls: ['tap'],
    length: 'quick',
  },
  color: '#22b0a8',
  shelf: 1270,
  achievements,
  description: t(
    'Twelve animals are thinking of lunch. Count it out, compare two trays and add them up, from 1 to 20, until each is full enough for a party hat.',
  ),
  help: [
    t(
      'The bubble shows what the animal wants. For a number, set out that many and ring the bell. For a question mark, choose how many there are. For a big heap choose the tray with more, and for a small one the tray with fewer.',
    ),
    t(
      'The later animals take away too: what is crossed out has been eaten, and you choose how many are left.',
    ),
    t(
      'After a wrong answer the food is numbered, to count along with. Five meals earn a party hat, and each animal eats more than the last.',
    ),
    BAR_HELP,
  ],
  controls: {
    touch: t('Tap the food, the trays and the numbers.'),
    mouse: t('Click the food, the trays and the numbers.'),
    keyboard: KEYBOARD_HELP,
  },
};
