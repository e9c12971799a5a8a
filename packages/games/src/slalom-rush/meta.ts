import type { Achievements, Meta } from '@playloft/engine/rules';
import { t } from './messages';
import { RUNS } from './runs';
import type { Cue, Options } from './state';

const achievements: Achievements<Cue> = [
  {
    id: 'first-rescue',
    name: t('First Rescue'),
    description: t('Pick up a chick, and reach the village.'),
    cue: { kind: 'chick' },
    won: true,
  },
  {
    id: 'corkscrew',
    name: t('Corkscrew'),
    description: t('Land a spin and a flip in one jump.'),
    cue: { kind: 'trick', spins: { atLeast: 1 }, flips: { atLeast: 1 } },
  },
  {
    id: 'nobody-left',
    name: t('Nobody Left Behind'),
    description: t('Win gold on the fifth run or later.'),
    cue: { kind: 'finish', medal: 3 },
    leastLevel: 5,
  },
  {
    id: 'sure-footed',
    name: t('Sure-Footed'),
    description: t('Finish the twelfth run or later without a tumble.'),
    won: true,
    leastLevel: 12,
    without: { kind: 'tumble' },
  },
  {
    id: 'big-one',
    name: t('The Big One'),
    description: t('Outrun the last avalanche.'),
    won: true,
    leastLevel: RUNS.length,
  },
];

export const meta: Meta<Options> = {
  slug: 'slalom-rush',
  name: t('Avalanche Patrol'),
  categories: ['Sports', 'Racing'],
  tags: {
    otherNames: ['slalom', 'ski', 'downhill', 'snow rush'],
    subjects: ['skiing', 'winter', 'animals'],
    kinds: ['3d', 'stunts'],
    players: 1,
    controls: ['arrow keys'],
    length: 'quick',
  },
  color: '#2f9be8',
  shelf: 570,
  coins: true,
  fairness: { retries: true, steered: true },
  achievements,
  description: t(
    'The mountain is coming down, and the penguin chicks are still on it. Carve through the gates, flip off the ramps and lead them all to the village, a ski’s length ahead of the snow.',
  ),
  help: [
    t(
      'Reach the village before the avalanche reaches you. Each gate speeds you on, and each one that you miss lets the snow surge closer.',
    ),
    t(
      'Ski up to a stranded chick, and it slides along beside you. Every chick in your flock scores at every gate. A tumble scares one off.',
    ),
    t(
      'Tuck to go faster, but stand up to turn sharply. On the later runs you must tuck to stay ahead.',
    ),
    t(
      'In the air, steer to spin and tuck to flip. Let go, and the turn finishes by itself. Land upright for points and a burst of speed.',
    ),
    t('Silver needs four gates in five and two chicks. Gold needs every gate and every chick.'),
  ],
  controls: {
    touch: t('Hold the arrows to carve, and Tuck for speed.'),
    mouse: t('Hold the button and move sideways to carve. Move to the top to tuck.'),
    keyboard: t('Left and Right carve. Space or Down tucks.'),
  },
  keyCaps: ['left', 'right', 'space'],
  levels: RUNS.map(({ name }) => name),
  options: {
    skier: {
      label: t('Skier'),
      default: 'bear',
      choices: [
        { value: 'bear', label: t('Heidi'), trait: t('Steady as a rock') },
        { value: 'hare', label: t('Flurry'), trait: t('Spins fastest'), earnedBy: 'corkscrew' },
        { value: 'fox', label: t('Vreni'), trait: t('Carves sharpest'), earnedBy: 'nobody-left' },
        { value: 'lynx', label: t('Blitz'), trait: t('Fastest downhill'), earnedBy: 'sure-footed' },
      ],
    },
  },
};
