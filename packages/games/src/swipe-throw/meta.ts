import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { t } from './messages';

export const meta: Meta = {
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
  options: {},
  achievements,
};
