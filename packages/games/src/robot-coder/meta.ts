import type { Meta } from '@playloft/engine/rules';
import { featsNamed, looksNamed } from '../kits/puzzles/feats';
import { LEVELS } from './levels';
import { t } from './messages';
import type { Options } from './state';

export const meta: Meta<Options> = {
  slug: 'robot-coder',
  name: t('Sprinkle Bot'),
  categories: ['Puzzle', 'Maths', 'Kids Games'],
  tags: {
    otherNames: ['coding game', 'program a robot', 'learn to code'],
    subjects: ['robot', 'garden'],
    kinds: ['logic', 'daily'],
    players: 1,
    controls: ['tap'],
    length: 'quick',
  },
  color: '#2fb08a',
  shelf: 1220,
  coins: true,
  fairness: { retries: true, designed: true },
  achievements: featsNamed([t('Hello, Pond'), t('Neat Code'), t('Head Gardener')]),
  description: t(
    'Lay out cards to walk Drip the robot over the stepping stones and water every bud. Twenty ponds teach steps, loops, routines and conditions.',
  ),
  help: [
    t(
      'Choose cards to make a program, then run it. Drip steps the way that her spout points, and must reach every bud without falling in.',
    ),
    t(
      'A number repeats the card after it. The star plays the whole star row, which may hold a star itself. The wave plays the card after it only when there is water ahead.',
    ),
    t(
      'Any program that works wins. Use no more cards than par for three stars. A run that fails costs a few points.',
    ),
    t('The three wild ponds need a new program each time, and so does the puzzle of the day.'),
  ],
  controls: {
    touch: t(
      'Tap a card to add it, and one in a row to take it out. Tap an empty slot to fill that row.',
    ),
    mouse: t(
      'Click a card to add it, and one in a row to take it out. Click an empty slot to fill that row.',
    ),
    keyboard: t('The arrow keys move, and Space chooses.'),
  },
  levels: LEVELS.map(({ name }) => name),
  openLevels: true,
  dailyLevel: 22,
  options: {
    look: looksNamed(t('Robot'), { drip: t('Drip'), rose: t('Rosie'), brass: t('Brassica') }),
  },
};
