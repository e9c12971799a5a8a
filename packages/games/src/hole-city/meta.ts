import { type Achievements, type Meta, strengthOption } from '@playloft/engine/rules';
import { LEVELS } from './levels';
import { t } from './messages';
import { type Cue, type Options, PLAYER } from './state';

const achievements: Achievements<Cue> = [
  {
    id: 'clean-plate',
    name: t('Clean Plate'),
    description: t('Eat more of a town than any rival.'),
    won: true,
  },
  {
    id: 'hot-stuff',
    name: t('Hot Stuff'),
    description: t('Swallow four chillies in one town.'),
    cue: { kind: 'gulp', hole: PLAYER, thing: 'chilli' },
    times: 4,
  },
  {
    id: 'fussy-eater',
    name: t('Fussy Eater'),
    description: t('Swallow 80 things that you crave, in one town.'),
    cue: { kind: 'gulp', hole: PLAYER, isCraved: true },
    times: 80,
    leastLevel: 5,
  },
  {
    id: 'hole-in-one',
    name: t('Hole in One'),
    description: t('Swallow three rivals in one town.'),
    cue: { kind: 'devoured', hole: PLAYER },
    times: 3,
    leastLevel: 3,
  },
  {
    id: 'bottomless',
    name: t('Bottomless'),
    description: t('Win The Big Cheese against hard rivals.'),
    won: true,
    leastLevel: LEVELS.length,
    options: { rivals: 'hard' },
  },
];

export const meta: Meta<Options> = {
  slug: 'hole-city',
  name: t('Gulp Town'),
  categories: ['Action', 'Casual'],
  tags: {
    otherNames: ['hole city', 'black hole', 'hungry hole', 'eat the city'],
    subjects: ['city', 'monsters'],
    kinds: ['3d', 'arena'],
    players: 1,
    controls: ['drag', 'arrow keys'],
    length: 'quick',
  },
  color: '#8a3ff0',
  shelf: 140,
  coins: true,
  fairness: { retries: true, steered: true },
  achievements,
  description: t(
    'You are a hole with teeth. Start on traffic cones, work up to buses and towers, follow your cravings, and out-eat the other holes in 20 towns.',
  ),
  help: [
    t(
      'Slide under anything that is narrower than you, and it falls in. The more you eat, the wider you grow. Have the most points after 75 seconds to win.',
    ),
    t(
      'Holes get cravings. Whatever is craved is marked with a gold gem, and is worth double in points and in growth, until the craving changes.',
    ),
    t(
      'A chilli makes you fast, and a cactus makes you slow. A much wider hole can swallow you: its name turns red. Yours can swallow those whose names are green.',
    ),
  ],
  controls: {
    touch: t('Drag anywhere to steer.'),
    mouse: t('Click to start. The hole then follows the pointer.'),
    keyboard: t('The arrows or WASD steer.'),
  },
  levels: LEVELS.map(({ name }) => name),
  options: {
    mouth: {
      label: t('Hole'),
      default: 'gulp',
      choices: [
        { value: 'gulp', label: t('Gulp'), trait: t('Eats anything') },
        {
          value: 'zip',
          label: t('Slurp'),
          trait: t('Faster, but slow to grow'),
          earnedBy: 'hot-stuff',
        },
        {
          value: 'gourmet',
          label: t('Madame Munch'),
          trait: t('Cravings pay triple'),
          earnedBy: 'fussy-eater',
        },
        {
          value: 'tough',
          label: t('Gnash'),
          trait: t('Loves cactus, and never shrinks'),
          earnedBy: 'hole-in-one',
        },
      ],
    },
    rivals: strengthOption(t('Rivals')),
  },
};
