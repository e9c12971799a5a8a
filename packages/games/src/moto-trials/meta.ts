import type { Achievements, Meta } from '@playloft/engine/rules';
import { t } from './messages';
import { STAGES } from './stages';
import type { Cue, Options } from './state';

const achievements: Achievements<Cue> = [
  { id: 'on-time', name: t('On Time'), description: t('Win a medal.'), won: true },
  {
    id: 'anticlockwise',
    name: t('Anticlockwise'),
    description: t('Land three flips on one stage.'),
    cue: { kind: 'flip' },
    times: 3,
  },
  {
    id: 'one-wheel',
    name: t('Penny-Farthing'),
    description: t('Hold a wheelie for two seconds.'),
    cue: { kind: 'wheelie', ticks: { atLeast: 120 } },
  },
  {
    id: 'like-clockwork',
    name: t('Like Clockwork'),
    description: t('Win gold on the tenth stage or later.'),
    cue: { kind: 'finish', medal: 3 },
    leastLevel: 10,
  },
  {
    id: 'stroke-of-midnight',
    name: t('Stroke of Midnight'),
    description: t('Win a medal on the last stage.'),
    won: true,
    leastLevel: STAGES.length,
  },
];

export const meta: Meta<Options> = {
  slug: 'moto-trials',
  name: t('Clockwork Trials'),
  categories: ['Racing'],
  tags: {
    otherNames: ['moto trials', 'dirt bike', 'motocross', 'bike stunts'],
    subjects: ['motorbike', 'clock'],
    kinds: ['driving', 'physics', 'stunts', '3d'],
    players: 1,
    controls: ['arrow keys'],
    length: 'quick',
  },
  color: '#d9822b',
  shelf: 400,
  coins: true,
  fairness: { retries: true, steered: true, designed: true, idleCanWin: true },
  achievements,
  description: t(
    'Ride a wind-up bike through the works of a great clock, over lifts and springs and under presses and pendulums. Here a flip turns time backwards.',
  ),
  help: [
    t(
      'Reach the bell in time for a medal. Lean to land on your wheels: if your head touches the ground, you go back to the last lamp.',
    ),
    t(
      'You are inside the clock, so you can cheat it. Every flip that you land winds it back two seconds, and a wheelie runs it at half speed.',
    ),
    t(
      'Presses, pendulums and trapdoors keep a steady beat. Brake, watch, and go. A lift rises once you are on it.',
    ),
  ],
  controls: {
    touch: t('Hold Go or Brake with one thumb, and lean with the other.'),
    mouse: t('Hold the button to go, and move to either side to lean. Move to the foot to brake.'),
    keyboard: t('Up or Space goes, Down brakes, and Left and Right lean.'),
  },
  levels: STAGES.map(({ name }) => name),
  options: {
    bike: {
      label: t('Bike'),
      default: 'tock',
      choices: [
        { value: 'tock', label: t('Tock'), trait: t('Good at everything') },
        {
          value: 'whirligig',
          label: t('Whirligig'),
          trait: t('Flips fastest'),
          earnedBy: 'anticlockwise',
        },
        {
          value: 'mainspring',
          label: t('Mainspring'),
          trait: t('Quickest away'),
          earnedBy: 'one-wheel',
        },
        {
          value: 'quicksilver',
          label: t('Quicksilver'),
          trait: t('Fastest, and flies far'),
          earnedBy: 'like-clockwork',
        },
      ],
    },
  },
};
