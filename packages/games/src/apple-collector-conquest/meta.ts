/** What the catalogue says about Apple Collector Conquest. */
import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import type { Options } from './baskets';
import { DAYS, MARKET_LEVEL } from './days';
import { t } from './messages';

export const meta: Meta<Options> = {
  slug: 'apple-collector-conquest',
  name: t('Apple Collector Conquest'),
  categories: ['Kids Games', 'Casual'],
  tags: {
    otherNames: ['fruit catcher', 'catch the fruit', 'falling apples'],
    subjects: ['food', 'animal', 'farm'],
    kinds: ['catching', 'reflex'],
    players: 1,
    controls: ['drag', 'arrow keys'],
    length: 'quick',
  },
  color: '#8fd14f',
  shelf: 1280,
  coins: true,
  fairness: { retries: true, steered: true, idleCanWin: true },
  description: t(
    'Help a hedgehog catch fruit for hungry customers, all year round. Mind the wind, the worms and the crow through four seasons of the orchard.',
  ),
  help: [
    t(
      'Catch the fruit that each customer asks for, and serve all three before sunset. Fruit shakes just before it drops. A golden apple counts as any fruit.',
    ),
    t(
      'Wormy fruit, spiders and icicles each cost a heart. Gusts blow fruit sideways, the crow steals it in mid-air, and winter ground is slippery.',
    ),
    t(
      'At the endless market, each order buys more time. In the second year wasps fly at you, and a dandelion clock adds five seconds.',
    ),
    t(
      'Wanted fruit caught in a row is worth more. Keep every heart for a second star, and finish with a quarter of the day left for the third.',
    ),
  ],
  controls: {
    touch: t('Slide a finger left and right.'),
    mouse: t('Click to start, and the hedgehog follows the pointer.'),
    keyboard: t('Left and Right run.'),
  },
  keyCaps: ['left', 'right'],
  levels: DAYS.map(({ name }) => name),
  endlessLevel: MARKET_LEVEL,
  options: {
    basket: {
      label: t('Basket'),
      default: 'wicker',
      choices: [
        { value: 'wicker', label: t('Wicker'), trait: t('Good at everything') },
        {
          value: 'tub',
          label: t('Washtub'),
          trait: t('Wide, but slow'),
          earnedBy: 'golden-delicious',
        },
        {
          value: 'punnet',
          label: t('Punnet'),
          trait: t('Quick, but narrow'),
          earnedBy: 'just-what-i-wanted',
        },
        {
          value: 'helmet',
          label: t('Tin pail'),
          trait: t('Five hearts'),
          earnedBy: 'not-a-nibble',
        },
      ],
    },
    crop: {
      label: t('Last days'),
      default: 'bumper',
      choices: [
        { value: 'bumper', label: t('Bumper orders') },
        { value: 'modest', label: t('Modest orders') },
      ],
    },
  },
  achievements,
};
