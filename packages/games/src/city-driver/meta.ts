import type { Achievements, Meta } from '@playloft/engine/rules';
import { t } from './messages';
import { SHIFTS } from './shifts';
import type { Cue, Options } from './state';

const achievements: Achievements<Cue> = [
  { id: 'licensed', name: t('Licensed'), description: t('Meet a shift’s target.'), won: true },
  {
    id: 'back-gardens',
    name: t('Back Gardens'),
    description: t('Take the stars from three ramps in one shift.'),
    cue: { kind: 'star' },
    times: 3,
  },
  {
    id: 'icing-intact',
    name: t('Icing Intact'),
    description: t('Deliver two cakes in one shift, each for a tip of 90 or more.'),
    cue: { kind: 'paid', taste: 'cake', tip: { atLeast: 90 } },
    times: 2,
  },
  {
    id: 'big-tipper',
    name: t('Big Tipper'),
    description: t('Earn a tip of 200.'),
    cue: { kind: 'paid', tip: { atLeast: 200 } },
  },
  {
    id: 'the-knowledge',
    name: t('Cabbie of the Year'),
    description: t('Meet the last shift’s target.'),
    won: true,
    leastLevel: SHIFTS.length,
  },
];

export const meta: Meta<Options> = {
  slug: 'city-driver',
  name: t('Critter Cabs'),
  categories: ['Racing', 'Adventure'],
  tags: {
    otherNames: ['taxi', 'city driving', 'open world', 'delivery'],
    subjects: ['car', 'city', 'animals'],
    kinds: ['driving', '3d'],
    players: 1,
    controls: ['arrow keys'],
    length: 'quick',
  },
  color: '#ffc21f',
  shelf: 320,
  coins: true,
  fairness: { retries: true, steered: true },
  achievements,
  description: t(
    'Drive a cab round four toy towns, where no two passengers want the same ride. Hares tip for speed, foxes for stunts, and the baker for a cake that arrives in one piece.',
  ),
  help: [
    t(
      'Drive into a ring to pick up a fare, and follow the arrows to the door. Earn the target before the shift ends.',
    ),
    t(
      'Choose your fares, since each tips for something else. A hare’s tip shrinks by the second. A fox pays for skids, jumps and near misses.',
    ),
    t(
      'The baker’s tip drops with every bump or landing. A frog on holiday pays for each park that you drive him through.',
    ),
    t(
      'The arrows keep to the streets, but you need not. Every park is a short cut, and hides a ramp with a star over it.',
    ),
  ],
  controls: {
    touch: t('Hold the arrows to steer, Skid for a sharp corner, and Brake to stop or reverse.'),
    mouse: t(
      'Hold the button and move sideways to steer. Move to the top to skid, and to the foot to brake.',
    ),
    keyboard: t('Left and Right steer, Space skids, and Down brakes or reverses.'),
  },
  keyCaps: ['left', 'right', 'space'],
  levels: SHIFTS,
  options: {
    cab: {
      label: t('Cab'),
      default: 'buttercup',
      choices: [
        { value: 'buttercup', label: t('Buttercup'), trait: t('Good at everything') },
        {
          value: 'ladybird',
          label: t('Ladybird'),
          trait: t('Turns on a button'),
          earnedBy: 'licensed',
        },
        {
          value: 'mudlark',
          label: t('Mudlark'),
          trait: t('Faster on grass'),
          earnedBy: 'back-gardens',
        },
        {
          value: 'marshmallow',
          label: t('Marshmallow'),
          trait: t('Gentle with cakes'),
          earnedBy: 'icing-intact',
        },
        {
          value: 'zoomer',
          label: t('Zoomer'),
          trait: t('Fastest on the street'),
          earnedBy: 'big-tipper',
        },
      ],
    },
  },
};
