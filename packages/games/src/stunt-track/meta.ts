import type { Achievements, Meta } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue, Options } from './state';
import { TRACKS } from './tracks';

const achievements: Achievements<Cue> = [
  { id: 'opening-night', name: t('Opening Night'), description: t('Win a medal.'), won: true },
  {
    id: 'ring-of-fire',
    name: t('Ring of Fire'),
    description: t('Fly through three hoops in one run.'),
    cue: { kind: 'hoop' },
    times: 3,
  },
  {
    id: 'clean-act',
    name: t('Clean Act'),
    description: t('Win on the fourth track or later, without touching a rail.'),
    won: true,
    leastLevel: 4,
    without: { kind: 'rail' },
  },
  {
    id: 'top-billing',
    name: t('Top Billing'),
    description: t('Win gold on the tenth track or later.'),
    cue: { kind: 'finish', medal: 3 },
    leastLevel: 10,
  },
  {
    id: 'dodo-can-fly',
    name: t('A Dodo Can Fly'),
    description: t('Win a medal in the Grand Finale.'),
    won: true,
    leastLevel: TRACKS.length,
  },
];

export const meta: Meta<Options> = {
  slug: 'stunt-track',
  name: t('Daredevil Dodo'),
  categories: ['Racing'],
  tags: {
    otherNames: ['stunt cars', 'time trial', 'loop the loop', 'ramp racing'],
    subjects: ['car', 'circus'],
    kinds: ['driving', '3d', 'stunts'],
    players: 1,
    controls: ['arrow keys'],
    length: 'quick',
  },
  color: '#ef3e4a',
  shelf: 180,
  coins: true,
  fairness: { retries: true, steered: true, designed: true },
  achievements,
  description: t(
    'They said a dodo could not fly. Take Dot’s rocket car through loops, corkscrews, wall rides and hoops of fire, and beat the ringmaster’s ghost on twenty tracks.',
  ),
  help: [
    t(
      'The car speeds up by itself. Reach the line in time for a medal. The ghost ahead of you is driving the gold time.',
    ),
    t(
      'Your rocket runs on the crowd’s gasps. Flying, driving upside down, riding a wall and passing through a hoop all fill it, but only while it is not burning.',
    ),
    t(
      'Rails and barrels cost speed, and the tightest bends need the brake. A long gap needs a green pad or the rocket.',
    ),
    t(
      'After a fall you go on from the last arch, with the clock running. You can start again at any moment.',
    ),
  ],
  controls: {
    touch: t('Hold the arrows to steer, and Rocket or Brake. The round arrow starts again.'),
    mouse: t(
      'Hold the button and move sideways to steer. Move to the top for the rocket, and to the foot to brake.',
    ),
    keyboard: t(
      'Left and Right steer, Space or Up fires the rocket, and Down brakes. R or Backspace starts again.',
    ),
  },
  keyCaps: ['left', 'right', 'space'],
  levels: TRACKS.map(({ name }) => name),
  options: {
    car: {
      label: t('Car'),
      default: 'tumbler',
      choices: [
        { value: 'tumbler', label: t('Tumbler'), trait: t('Good at everything') },
        {
          value: 'acrobat',
          label: t('Acrobat'),
          trait: t('Turns tightest'),
          earnedBy: 'ring-of-fire',
        },
        {
          value: 'firework',
          label: t('Firework'),
          trait: t('Burns longest'),
          earnedBy: 'clean-act',
        },
        {
          value: 'cannonball',
          label: t('Cannonball'),
          trait: t('Fastest, but runs wide'),
          earnedBy: 'top-billing',
        },
      ],
    },
  },
};
