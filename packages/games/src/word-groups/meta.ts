import { type Achievements, at, type Meta } from '@playloft/engine/rules';
import { ERRORS } from '../kits/puzzles/errors';
import { featsNamed, looksNamed } from '../kits/puzzles/feats';
import { BOARDS } from './boards';
import { t } from './messages';
import type { Cue, Options } from './rules';

const LOADS = [t('Quick rinse'), t('Mixed load'), t('Delicates'), t('Stubborn stains')];

const achievements: Achievements<Cue> = [
  ...featsNamed([t('Wash Day'), t('Spotless'), t('Head of the Laundry')]),
  {
    id: 'daring',
    name: t('Purple First'),
    description: t('Find the purple group first, and win, on level 20 or a later one.'),
    cue: { kind: 'sorted', group: 3, turn: 1 },
    won: true,
    leastLevel: 20,
  },
];

export const meta: Meta<Options> = {
  slug: 'word-groups',
  name: t('Word Laundry'),
  categories: ['Word'],
  tags: {
    otherNames: ['word groups', 'word sort', 'categories'],
    subjects: ['letters', 'animals'],
    kinds: ['sorting', 'logic', 'daily'],
    players: 1,
    controls: ['tap'],
    length: 'quick',
  },
  color: '#7a5ce0',
  shelf: 710,
  coins: true,
  achievements,
  description: t(
    'Rocco the raccoon has muddled the washing. Sort sixteen words into four loads that belong together, and look out for words that seem to fit two.',
  ),
  help: [
    t(
      'Pick four words that have something in common, and wash them. A wrong load bursts one of your four bubbles.',
    ),
    t(
      'A word may fit two groups, but only one way of sorting fills all four. If five words fit, try another group first.',
    ),
    t(
      'Trickier groups have more dots, and score more the sooner you find them. Some play on how words sound or are spelt.',
    ),
    t(
      'A load with just one wrong word leaves a red tag on each of its towels, so that you need not remember it.',
    ),
    t(
      'Note sews one badge on the towels that you have picked, so that you can plan several groups before you wash. Note them again to take it off.',
    ),
  ],
  controls: {
    touch: t('Tap four towels, then Wash.'),
    mouse: t('Click four towels, then Wash.'),
    keyboard: t('The arrow keys move, and Space picks a towel or a button. Backspace clears.'),
  },
  levels: [
    ...BOARDS.map((_, board) => at(LOADS, Math.floor((board * LOADS.length) / BOARDS.length))),
    t('Lost property'),
  ],
  dailyLevel: BOARDS.length + 1,
  options: {
    errors: ERRORS,
    look: looksNamed(t('Bandanna'), { red: t('Poppy'), teal: t('Lagoon'), gold: t('Marigold') }),
  },
};
