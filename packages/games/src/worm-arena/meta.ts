import { type Meta, strengthOption } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { LEVELS } from './levels';
import { t } from './messages';
import type { Options } from './state';

export const meta: Meta<Options> = {
  slug: 'worm-arena',
  name: t('Woolly Worms'),
  categories: ['Action', 'Arcade'],
  tags: {
    otherNames: ['worm arena', 'worm game', 'snake arena'],
    subjects: ['snake', 'animals'],
    kinds: ['survival', 'grow'],
    players: 1,
    controls: ['drag', 'arrow keys'],
    length: 'quick',
  },
  color: '#c23f86',
  shelf: 310,
  coins: true,
  fairness: { retries: true, steered: true },
  achievements,
  description: t(
    'Grow a knitted worm on a giant quilt, among computer worms that want your wool. Gobble buttons, dash across their noses, and loop the loop to catch everything inside.',
  ),
  help: [
    t(
      'Eat buttons and fluff to grow. A worm whose nose touches another worm unravels, so dash across their paths. It costs you a heart if yours does. All the other worms are played by the computer.',
    ),
    t(
      'The loop is what sets this arena apart: cross your own body, and you take all that is inside. Snacks count double, rivals unravel, and moths can be caught in no other way.',
    ),
    t(
      'Dashing uses up a little wool. Pincushions and the cat’s paw cost a heart, and scissors trim your tail.',
    ),
  ],
  controls: {
    touch: t('Drag to steer. Hold a second finger, or the round button, to dash.'),
    mouse: t('Point to steer, and hold the button to dash.'),
    keyboard: t('Arrows steer, and Space dashes.'),
  },
  levels: LEVELS.map(({ name }) => name),
  options: {
    rivals: strengthOption(t('Computer worms')),
    yarn: {
      label: t('Yarn'),
      default: 'candy',
      choices: [
        { value: 'candy', label: t('Candy'), trait: t('Fresh off the needles') },
        {
          value: 'bumble',
          label: t('Bumble'),
          trait: t('Eats from further off'),
          earnedBy: 'button-jar',
        },
        { value: 'dragon', label: t('Ember'), trait: t('Dashes cheaply'), earnedBy: 'frogged' },
        { value: 'fairisle', label: t('Frost'), trait: t('A fourth heart'), earnedBy: 'noose' },
      ],
    },
  },
};
