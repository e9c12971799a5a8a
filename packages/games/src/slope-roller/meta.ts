import type { Achievements, Meta } from '@playloft/engine/rules';
import { HOURS } from './hours';
import { t } from './messages';
import type { Cue, Options } from './state';

const achievements: Achievements<Cue> = [
  {
    id: 'solar-flare',
    name: t('Solar Flare'),
    description: t('Gather enough sparks to flare.'),
    cue: { kind: 'flare' },
  },
  {
    id: 'demolition',
    name: t('Demolition'),
    description: t('Smash eight stones on one road.'),
    cue: { kind: 'smash' },
    times: 8,
  },
  {
    id: 'high-noon',
    name: t('High Noon'),
    description: t('Finish the seventh hour, or a later one.'),
    won: true,
    leastLevel: 7,
  },
  {
    id: 'close-shave',
    name: t('Close Shave'),
    description: t('Graze six stones, and finish the road.'),
    cue: { kind: 'graze' },
    times: 6,
    won: true,
  },
  {
    id: 'new-day',
    name: t('A New Day'),
    description: t('Bring the sun round to sunrise.'),
    won: true,
    leastLevel: HOURS.length,
  },
];

export const meta: Meta<Options> = {
  slug: 'slope-roller',
  name: t('Sun Roller'),
  categories: ['Arcade'],
  tags: {
    otherNames: ['slope', 'rolling ball', 'ball run', 'scarab'],
    subjects: ['ball', 'egypt'],
    kinds: ['3d', 'runner'],
    players: 1,
    controls: ['arrow keys'],
    length: 'quick',
  },
  color: '#f59a1f',
  shelf: 510,
  coins: true,
  fairness: { retries: true, steered: true },
  achievements,
  description: t(
    'Kepi the scarab rolls the sun down a narrowing road in the sky. Dodge the stones, leap the gaps and grow until you flare, through all 24 hours of the day.',
  ),
  help: [
    t('Steer left and right, and stay on the road to its gate. A stone or a fall costs a heart.'),
    t(
      'Every spark makes the sun bigger. A big sun earns more for each spark, but is harder to thread through a door.',
    ),
    t(
      'At fifteen sparks it flares. For four seconds, aim at the stones and smash them. A flare will not save you from a fall.',
    ),
    t('Gather two thirds of the sparks for a second star, and keep every heart for a third.'),
  ],
  controls: {
    touch: t('Hold the left or right side of the screen. Further out steers harder.'),
    mouse: t('Hold the button, and move to either side of the middle.'),
    keyboard: t('Left and Right steer.'),
  },
  keyCaps: ['left', 'right'],
  levels: HOURS.map(({ name }) => name),
  options: {
    orb: {
      label: t('Orb'),
      default: 'sun',
      choices: [
        { value: 'sun', label: t('Sun'), trait: t('Steady and bright') },
        { value: 'moon', label: t('Moon'), trait: t('Draws sparks in'), earnedBy: 'demolition' },
        { value: 'earth', label: t('Earth'), trait: t('A fourth heart'), earnedBy: 'high-noon' },
        {
          value: 'comet',
          label: t('Comet'),
          trait: t('Faster, for more points'),
          earnedBy: 'close-shave',
        },
      ],
    },
  },
};
