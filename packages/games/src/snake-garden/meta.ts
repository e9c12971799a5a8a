import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { GARDENS } from './gardens';
import { t } from './messages';
import type { Options } from './state';

export const meta: Meta<Options> = {
  slug: 'snake-garden',
  name: t('Snug Snake'),
  categories: ['Arcade', 'Kids Games'],
  tags: {
    otherNames: ['snake', 'snake game', 'worm game'],
    subjects: ['snake', 'garden', 'animals'],
    kinds: ['classic'],
    players: 1,
    controls: ['swipe', 'arrow keys'],
    length: 'quick',
  },
  color: '#4fae3d',
  shelf: 490,
  coins: true,
  fairness: { retries: true },
  achievements,
  description: t(
    'Steer a hungry snake through 25 gardens of hedges, molehills and locked gates, and curl round the buds to make them bloom. Or play the endless classic.',
  ),
  help: [
    t(
      'Eat berries to grow, and keep clear of hedges, ponds, snails and your own body. A bump costs a heart. Berries in quick succession are worth more.',
    ),
    t(
      'Hugs are this snake’s own trick: curl round a bud until you touch all four of its sides. It blooms, and you shed two rings.',
    ),
    t(
      'A garden is finished when its berries are eaten and its buds are in bloom. A molehill comes out at its twin, and the key opens every gate.',
    ),
    t(
      'The classic game has no end: the snake only gets longer and quicker, and must not go hungry for long.',
    ),
  ],
  controls: {
    touch: t('Swipe to turn. Your finger need not lift between turns.'),
    mouse: t('Click on the side of the head that you want to turn to.'),
    keyboard: t('The arrow keys turn. Two quick turns are both made.'),
  },
  levels: GARDENS.map(({ name }) => name),
  options: {
    goal: {
      label: t('Game'),
      default: 'garden',
      choices: [
        { value: 'garden', label: t('Tend the garden') },
        { value: 'classic', label: t('Endless classic') },
      ],
    },
    snake: {
      label: t('Snake'),
      default: 'grass',
      choices: [
        { value: 'grass', label: t('Sprig'), trait: t('A true grass snake') },
        { value: 'python', label: t('Cuddles'), trait: t('Hugs score more'), earnedBy: 'big-hugs' },
        { value: 'coral', label: t('Ziggy'), trait: t('Streaks last longer'), earnedBy: 'peckish' },
        { value: 'corn', label: t('Maisie'), trait: t('A fourth heart'), earnedBy: 'sure-scaled' },
      ],
    },
  },
};
