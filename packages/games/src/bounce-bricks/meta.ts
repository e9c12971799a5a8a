import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { t } from './messages';
import type { Options } from './state';

export const meta: Meta<Options> = {
  slug: 'bounce-bricks',
  name: t('Trunk Call'),
  categories: ['Puzzle', 'Casual'],
  tags: {
    otherNames: ['bounce bricks', 'bricks and balls', 'ball shooter'],
    subjects: ['elephant', 'fire', 'animals'],
    kinds: ['endless', 'brick breaker', 'aiming'],
    players: 1,
    controls: ['drag'],
    length: 'medium',
  },
  color: '#2f6fe0',
  shelf: 800,
  coins: true,
  fairness: { steered: true },
  achievements,
  description: t(
    'Aim an elephant’s trunk, and bounce a growing stream of water among the numbered fire imps before they climb down to the street.',
  ),
  help: [
    t(
      'Each drop takes one from an imp’s number. After every spray the imps step down a floor. The rain saves you once, and the next to reach the street ends the game.',
    ),
    t(
      'This stream is a hose: while drops are still leaving the trunk you can swing it, and so open a gap with the first and send the rest through.',
    ),
    t(
      'Each bucket adds a drop for good. Get the water above the imps, and it does the work for you.',
    ),
  ],
  controls: {
    touch: t('Drag to aim and let go to spray. Drag again to swing the stream.'),
    mouse: t('Point to aim and click to spray. Drag to swing the stream.'),
    keyboard: t('Left and Right aim, and swing the stream. Space sprays, and then hurries.'),
  },
  options: {
    elephant: {
      label: t('Firefighter'),
      default: 'nelly',
      choices: [
        { value: 'nelly', label: t('Nell'), trait: t('First on the scene') },
        { value: 'jumbo', label: t('Big Blue'), trait: t('Four more drops'), earnedBy: 'downpour' },
        { value: 'rosie', label: t('Rosie'), trait: t('Boilers burst harder'), earnedBy: 'steam' },
        { value: 'tusk', label: t('Old Tusk'), trait: t('A second rain'), earnedBy: 'dethroned' },
      ],
    },
  },
};
