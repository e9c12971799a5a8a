/** What the catalogue says about Spot the Difference. */
import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { LEVELS } from './levels';
import { t } from './messages';

export const meta: Meta = {
  slug: 'spot-the-difference',
  name: t('Spot the Difference'),
  categories: ['Puzzle', 'Kids Games'],
  tags: {
    otherNames: ['find the differences', 'photo hunt', 'i spy'],
    subjects: ['picture'],
    kinds: ['hidden object', 'relaxing', 'family'],
    players: 1,
    controls: ['tap'],
    length: 'quick',
  },
  color: '#1479c9',
  shelf: 1810,
  coins: true,
  description: t(
    'Two pictures, almost alike. Search a farm, a reef, a planet and six more places for what is missing, moved, resized or changed. No two games are the same.',
  ),
  help: [
    t(
      'Tap each difference, in either picture. A thing may be missing, larger, in another place, or changed in one detail. Colour alone never differs.',
    ),
    t(
      'There is no clock. A wrong guess costs points and a heart, and five of them end the game. Finds in a row are worth more.',
    ),
  ],
  controls: {
    touch: t('Tap a difference.'),
    mouse: t('Click a difference.'),
    keyboard: t('Arrows move from thing to thing, and Space says that it differs.'),
  },
  levels: LEVELS.map(({ name }) => name),
  dailyLevel: 15,
  options: {},
  achievements,
};
