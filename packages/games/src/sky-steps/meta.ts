import type { Achievements, Meta } from '@playloft/engine/rules';
import { LEVELS } from './levels';
import { t } from './messages';
import type { Cue, Options } from './rules';

const achievements: Achievements<Cue> = [
  { id: 'home-and-dry', name: t('Home and Dry'), description: t('Finish a course.'), won: true },
  {
    id: 'stargazer',
    name: t('Stargazer'),
    description: t('Bring home all three stars, from course 3 on.'),
    cue: { kind: 'home', stars: 3 },
    leastLevel: 3,
  },
  {
    id: 'golden-hour',
    name: t('Golden Hour'),
    description: t('Win gold, from course 6 on.'),
    cue: { kind: 'home', medal: 'gold' },
    leastLevel: 6,
  },
  {
    id: 'short-cuts',
    name: t('Short Cuts'),
    description: t('Glide right over an island five times, and finish.'),
    cue: { kind: 'skip' },
    times: 5,
    won: true,
  },
  {
    id: 'sure-footed',
    name: t('Sure-Footed'),
    description: t('Finish a night course without a fall.'),
    without: { kind: 'fall' },
    won: true,
    leastLevel: 16,
  },
];

export const meta: Meta<Options> = {
  slug: 'sky-steps',
  name: t('Brolly Hop'),
  categories: ['Adventure'],
  tags: {
    otherNames: ['sky steps', 'obby', 'obstacle course', 'parkour'],
    subjects: ['animals', 'sky'],
    kinds: ['3d', 'platformer'],
    players: 1,
    controls: ['arrow keys'],
    length: 'quick',
  },
  color: '#ff5d8f',
  shelf: 260,
  coins: true,
  fairness: { retries: true, steered: true },
  achievements,
  description: t(
    'A mouse, an umbrella and a long way down. Jump, glide and ride the rising air across 20 obstacle courses in the sky, with stars to find and medals to win.',
  ),
  help: [
    t(
      'Reach the house at the end before time runs out. A fall puts you back at the last flag. Your shadow shows where you will land.',
    ),
    t(
      'Keep Jump held, or press it again in the air, to open the brolly. It bears you until its ring runs out, and for as long as you like in a swirl of rising air. A bold glide can skip an island.',
    ),
    t(
      'Three stars lie off the path of each course. The rating counts finishing, finding all three, and beating the gold time.',
    ),
  ],
  controls: {
    touch: t('Drag anywhere to run. Tap Jump, and hold it to glide.'),
    mouse: t('Drag to run. Right-click to jump and glide, and again to drop.'),
    keyboard: t('The arrows or WASD run. Space jumps, and glides while it is held.'),
  },
  keyCaps: ['left', 'up', 'right', 'space'],
  levels: LEVELS.map(({ name }) => name),
  options: {
    hero: {
      label: t('Hopper'),
      default: 'mouse',
      choices: [
        { value: 'mouse', label: t('Drizzle'), trait: t('Ready for any weather') },
        {
          value: 'frog',
          label: t('Puddle'),
          trait: t('Jumps higher, glides less'),
          earnedBy: 'stargazer',
        },
        {
          value: 'fox',
          label: t('Gale'),
          trait: t('Runs faster, glides less'),
          earnedBy: 'golden-hour',
        },
        { value: 'girl', label: t('Misty'), trait: t('Glides furthest'), earnedBy: 'short-cuts' },
      ],
    },
  },
};
