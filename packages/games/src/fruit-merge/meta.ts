import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { LEVELS } from './levels';
import { t } from './messages';
import type { Options } from './state';

export const meta: Meta<Options> = {
  slug: 'fruit-merge',
  name: t('Jam Pantry'),
  categories: ['Puzzle', 'Casual'],
  tags: {
    otherNames: ['watermelon game', 'fruit merge', 'fruit drop'],
    subjects: ['fruit', 'animals', 'cooking'],
    kinds: ['merge', 'physics'],
    players: 1,
    controls: ['drag', 'tap'],
    length: 'quick',
  },
  color: '#e0453a',
  shelf: 90,
  coins: true,
  fairness: { retries: true },
  achievements,
  description: t(
    'Drop fruit into the jar and merge twins, from blueberries up to a watermelon. Woodland customers queue for their favourites through twenty days in the jam shop.',
  ),
  help: [
    t(
      'Two of the same fruit merge into the next size. Keep the pile under the rim, and serve every customer before the basket is empty.',
    ),
    t(
      'The customers are what sets this jar apart: serving one takes a large fruit out and makes room. You choose when, since a second one could merge with it for a larger order.',
    ),
    t(
      'Honey ripens any fruit up to an apple. A merge cracks the walnuts and thaws the ice beside it. A pepper blows away walnuts and berries.',
    ),
    t('Chains of merges multiply their points, and fruit left in the basket earns stars.'),
  ],
  controls: {
    touch: t('Drag to aim and let go to drop. Tap a customer to serve.'),
    mouse: t('Point to aim and click to drop. Click a customer to serve.'),
    keyboard: t('Left and Right aim, Space drops, and Up serves.'),
  },
  levels: LEVELS.map(({ name }) => name),
  options: {
    cook: {
      label: t('Cook'),
      default: 'badger',
      choices: [
        { value: 'badger', label: t('Bramble'), trait: t('Three more fruits') },
        { value: 'bee', label: t('Mellie'), trait: t('Honey every day'), earnedBy: 'sweet-tooth' },
        {
          value: 'squirrel',
          label: t('Hazel'),
          trait: t('Cracks nuts from afar'),
          earnedBy: 'nutcracker',
        },
        { value: 'fox', label: t('Paprika'), trait: t('Hotter peppers'), earnedBy: 'too-hot' },
      ],
    },
  },
};
