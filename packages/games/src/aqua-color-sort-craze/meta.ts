import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { ENDLESS, LEVELS } from './levels';
import { t } from './messages';

export const meta: Meta = {
  slug: 'aqua-color-sort-craze',
  name: t('Aqua Color Sort Craze'),
  categories: ['Puzzle'],
  tags: {
    otherNames: ['water sort', 'liquid sort', 'ball sort', 'test tubes', 'pouring bottles'],
    subjects: ['water', 'color'],
    kinds: ['sorting', 'logic', 'relaxing'],
    players: 1,
    controls: ['tap'],
    length: 'quick',
  },
  color: '#0a6fc2',
  shelf: 1400,
  coins: true,
  description: t(
    'Pour bright potions from tube to tube until each holds one colour. Twenty-four levels under the sea, with murky water, tall tubes and thimbles, and an endless voyage.',
  ),
  help: [
    t(
      'Liquid pours only onto its own colour or into an empty tube, and only while there is room. Fill each tube with one colour. Every colour has its own symbol, and every deal can be solved.',
    ),
    t(
      'Few pours earn more stars. In murky water you see only the top of each tube, and a pour that uncovers something cannot be undone.',
    ),
  ],
  controls: {
    touch: t('Tap a tube and then another, or drag from one to the other.'),
    mouse: t('Click a tube and then another, or drag from one to the other.'),
    keyboard: t('Arrows choose a tube, and Enter lifts and pours it. U undoes and H hints.'),
  },
  levels: [...LEVELS.map(({ name }) => name), t('Endless')],
  endlessLevel: ENDLESS,
  dailyLevel: 12,
  options: {},
  achievements,
};
