import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { t } from './messages';
import type { Options } from './state';

export const meta: Meta<Options> = {
  slug: 'sky-jumper',
  name: t('Petal Hopper'),
  categories: ['Arcade', 'Casual'],
  tags: {
    otherNames: ['sky jumper', 'endless jumper', 'jumping game'],
    subjects: ['frog', 'flowers', 'animals'],
    kinds: ['endless', 'jumping'],
    players: 1,
    controls: ['drag'],
    length: 'quick',
  },
  keyCaps: ['left', 'right'],
  color: '#f0589a',
  shelf: 610,
  coins: true,
  fairness: { retries: true, steered: true },
  achievements,
  description: t(
    'Bounce a tree frog up an endless beanstalk, from flower to flower and ahead of the mist. Pick three of a kind in a row, and she soars.',
  ),
  help: [
    t(
      'The frog bounces by herself: steer her onto the next flower. A fall into the mist or a sting costs a heart.',
    ),
    t(
      'Here it matters which flower you choose. Three fresh ones of a kind in a row make a bouquet, which sends you soaring through anything. Bouquets with no slip between them are worth more each time.',
    ),
    t(
      'Toadstools are springs, and dandelion clocks bear one bounce. Neither spoils a bouquet. Catch a butterfly, and it makes one odd flower count as the kind that you are gathering.',
    ),
  ],
  controls: {
    touch: t('Slide a finger to steer.'),
    mouse: t('Click to start, and move the mouse to steer.'),
    keyboard: t('Left and Right steer.'),
  },
  options: {
    frog: {
      label: t('Frog'),
      default: 'lime',
      choices: [
        { value: 'lime', label: t('Limey'), trait: t('Born to bounce') },
        { value: 'dart', label: t('Dart'), trait: t('Soars higher'), earnedBy: 'florist' },
        { value: 'tomato', label: t('Tom'), trait: t('A fourth heart'), earnedBy: 'swatter' },
        {
          value: 'moon',
          label: t('Misty'),
          trait: t('The mist is slower'),
          earnedBy: 'windy-tops',
        },
      ],
    },
  },
};
