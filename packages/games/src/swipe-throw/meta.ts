import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import type { Options } from './balls';
import { t } from './messages';

export const meta: Meta<Options> = {
  slug: 'swipe-throw',
  aliases: ['swipethrow'],
  name: t('Swipe Throw'),
  categories: ['Sports', 'Casual'],
  tags: {
    otherNames: ['hoops', 'free throw', 'basketball shootout', 'slam dunk'],
    subjects: ['basketball', 'ball'],
    kinds: ['throwing', 'aiming', 'physics'],
    players: 1,
    controls: ['swipe'],
    length: 'quick',
  },
  color: '#ff6f7d',
  shelf: 1370,
  coins: true,
  fairness: { retries: true },
  description: t(
    'Shoot hoops on a tour of six courts, from a pier at sunset to the Moon. Read the wind, bank off the glass, beat drones and defenders, and keep a streak going until the ball catches fire.',
  ),
  help: [
    t(
      'Swipe up towards the hoop. The direction of the swipe is your aim and its length is your strength: the gauge shows green when it is right.',
    ),
    t(
      'A swish, which touches nothing but net, pays double. Where the backboard wears a target, a basket off it pays triple: throw long, to the blue mark on the gauge.',
    ),
    t(
      'Each basket in a row adds to your multiplier, up to five. Every five in a row set the ball on fire for two throws: it pays double, and burns through drones and defenders.',
    ),
    t(
      'Five misses end the game. A gold ball in the hoop wins one back, and a striped money ball pays double.',
    ),
    t(
      'Every six baskets take you to a new court. While anything on it moves, you have ten seconds for each throw.',
    ),
  ],
  controls: {
    touch: t('Swipe up towards the hoop.'),
    mouse: t('Drag up towards the hoop, and let go.'),
    keyboard: t('Left and Right aim. Hold Space to build strength, and let go to throw.'),
  },
  options: {
    tour: {
      label: t('Tour'),
      default: 'mystery',
      choices: [
        { value: 'mystery', label: t('Mystery tour'), trait: t('No round comes twice') },
        { value: 'classic', label: t('Classic tour'), trait: t('From the pier to the arena') },
      ],
    },
    ball: {
      label: t('Ball'),
      default: 'leather',
      choices: [
        { value: 'leather', label: t('Leather'), trait: t('Good at everything') },
        {
          value: 'beach',
          label: t('Beach ball'),
          trait: t('Six misses, but blows about'),
          earnedBy: 'nothing-but-net',
        },
        {
          value: 'medicine',
          label: t('Medicine ball'),
          trait: t('Scorns the wind. Four misses'),
          earnedBy: 'the-bank-is-open',
        },
        {
          value: 'comet',
          label: t('Comet'),
          trait: t('Burns longer. Three misses'),
          earnedBy: 'hot-hand',
        },
      ],
    },
  },
  achievements,
};
