/** What the catalogue says about Soccer Sprint. */
import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { t } from './messages';
import type { Options } from './squad';

export const meta: Meta<Options> = {
  slug: 'soccer-sprint',
  name: t('Soccer Sprint'),
  categories: ['Sports', 'Arcade'],
  tags: {
    otherNames: ['subway surfers', 'temple run', 'endless runner', 'football run'],
    subjects: ['football', 'ball'],
    kinds: ['running', 'reflex', '3d'],
    players: 1,
    controls: ['swipe', 'arrow keys'],
    length: 'quick',
  },
  color: '#19b5e8',
  shelf: 1850,
  coins: true,
  fairness: { retries: true },
  description: t(
    'Dribble from the back streets to the big stadium, by way of the beach, the woods and the snow. Sidestep, hurdle and slide past all that is in your way, then beat the keeper.',
  ),
  help: [
    t(
      'Change lane to pass a standing defender or a snowball. Hurdle cones, sliding tackles, crabs, logs and ice. Slide under nets and through the legs of giants. Whatever shows an arrow is about to step across. Three tackles end the run.',
    ),
    t(
      'Each attack ends with a shot: swipe to place it. A fast swipe gives the keeper less time but may stray, and a curved one sends him the wrong way. With keys, strike when the sweeping target is clear of him. Corners are worth double, and goals in a row multiply everything.',
    ),
    t(
      'Stars, hurdles and slides charge a fireball, which no keeper can hold and which pays double.',
    ),
    t(
      'A golden boot runs through one tackle, and a rocket through everything. A magnet draws in the stars, and a heart wins back a life.',
    ),
  ],
  controls: {
    touch: t(
      'Swipe left or right to sidestep, and down to slide. Swipe up or tap to hurdle. Swipe at the goal to shoot.',
    ),
    mouse: t(
      'Drag left or right to sidestep, and down to slide. Click to hurdle. Drag at the goal to shoot.',
    ),
    keyboard: t('Left and Right sidestep, and Down slides. Up or Space hurdles and shoots.'),
  },
  options: {
    runner: {
      label: t('Player'),
      default: 'sol',
      choices: [
        { value: 'sol', label: t('Sol'), trait: t('Good at everything') },
        {
          value: 'mara',
          label: t('Mara'),
          trait: t('Her swiped shots stray least'),
          earnedBy: 'top-bins',
        },
        {
          value: 'tank',
          label: t('Tank'),
          trait: t('Starts with a golden boot'),
          earnedBy: 'bulldozer',
        },
        {
          value: 'blaze',
          label: t('Blaze'),
          trait: t('Starts with a fireball'),
          earnedBy: 'nutmeg',
        },
      ],
    },
  },
  achievements,
};
