import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { LOTS } from './lots';
import { t } from './messages';
import type { Options } from './state';

export const meta: Meta<Options> = {
  slug: 'parking-pro-xtreme',
  name: t('Parking Pro Xtreme'),
  categories: ['Racing'],
  tags: {
    otherNames: ['car parking', 'car park', 'parking lot', 'driving school', 'driving test'],
    subjects: ['car', 'traffic'],
    kinds: ['parking', 'driving', 'simulator'],
    players: 1,
    controls: ['arrow keys'],
    length: 'quick',
  },
  color: '#f9731c',
  shelf: 10,
  coins: true,
  fairness: { retries: true, designed: true },
  description: t(
    'Thread a sports car and a van through 62 lots, from quiet suburbs to icy streets at night. Reverse in, parallel park and dodge the traffic without a scratch.',
  ),
  help: [
    t(
      'Drive to the yellow bay and stop inside it, straight. Where the bay shows an arrow, your nose must point the same way, which often means reversing in.',
    ),
    t(
      'The front wheels steer, and the dotted lines show where they will take you. Let go of the pedal to stop, or tap it to creep. A very slow touch does no harm, but hard knocks wreck the car.',
    ),
    t(
      'Points come from time, accuracy and the state of the car. Parking earns one star, beating the target time a second, and a drive without a scratch the third.',
    ),
  ],
  controls: {
    touch: t('Steer with the left thumb. Drive and reverse with the right.'),
    mouse: t('Hold the button ahead of the car to drive there, or behind it to reverse.'),
    keyboard: t('Up or W drives, and Down or S reverses. Left and Right, or A and D, steer.'),
  },
  levels: LOTS.map(({ name }) => name),
  options: {
    car: {
      label: t('Car'),
      default: 'sports',
      choices: [
        { value: 'sports', label: t('Sports car') },
        { value: 'hatch', label: t('Runabout'), earnedBy: 'licence-granted' },
        { value: 'taxi', label: t('Taxi'), earnedBy: 'cone-collector' },
        { value: 'muscle', label: t('Hot rod'), earnedBy: 'white-gloves' },
        { value: 'police', label: t('Patrol car'), earnedBy: 'the-last-space' },
      ],
    },
  },
  achievements,
};
