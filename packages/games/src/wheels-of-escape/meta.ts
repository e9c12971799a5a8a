import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { t } from './messages';
import type { Options } from './tuning';

export const meta: Meta<Options> = {
  slug: 'wheels-of-escape',
  name: t('Wheels of Escape'),
  categories: ['Racing', 'Action'],
  tags: {
    otherNames: ['police chase', 'car chase', 'getaway', 'smashy road', 'cops and robbers'],
    subjects: ['car', 'police'],
    kinds: ['driving', 'drifting', 'escape', 'survival'],
    players: 1,
    controls: ['arrow keys'],
    length: 'quick',
  },
  color: '#f4b942',
  shelf: 970,
  coins: true,
  fairness: { retries: true },
  description: t(
    'No brakes, no way out, and every patrol in the desert on your tail. Drift until they pile into each other, grab the loot, and outlast the rising heat.',
  ),
  help: [
    t(
      'Your car never stops, so all you do is steer. You turn more tightly than the patrols: swerve late, and they crash into each other, into rocks and into fuel drums. Three hits and you are caught.',
    ),
    t(
      'Wrecks in quick succession build a chain that multiplies their points. Close calls and gold pay too. Nitro lets you ram, a shockwave clears the road, and a spanner repairs one hit.',
    ),
    t(
      'The heat rises as you last. It brings interceptors that cut you off, armoured vans that shrug off a crash, and a helicopter that bombs the marked circles.',
    ),
  ],
  controls: {
    touch: t('Hold the left or the right half of the screen to steer.'),
    mouse: t('Hold the button, and the car steers towards the pointer.'),
    keyboard: t('Left and Right, or A and D, steer.'),
  },
  keyCaps: ['left', 'right'],
  options: {
    land: {
      label: t('Landscape'),
      default: 'canyon',
      choices: [
        { value: 'canyon', label: t('Canyon'), trait: t('Sand, rocks and cacti') },
        { value: 'farm', label: t('Pumpkin farm'), trait: t('Good grip, and many fuel drums') },
        {
          value: 'glacier',
          label: t('Glacier'),
          trait: t('Everybody slides'),
          earnedBy: 'fender-bender',
        },
        {
          value: 'volcano',
          label: t('Volcano'),
          trait: t('Rich in gold, and raining fire'),
          earnedBy: 'pile-up',
        },
      ],
    },
    car: {
      label: t('Car'),
      default: 'rod',
      choices: [
        { value: 'rod', label: t('Hot rod'), trait: t('Good at everything') },
        {
          value: 'midge',
          label: t('Runabout'),
          trait: t('Slower, but nimble'),
          earnedBy: 'too-close',
        },
        {
          value: 'mule',
          label: t('Pickup'),
          trait: t('Four hearts, wide turns'),
          earnedBy: 'prickly-customer',
        },
        {
          value: 'dart',
          label: t('Sports car'),
          trait: t('Outruns a patrol. Two hearts'),
          earnedBy: 'most-wanted',
        },
      ],
    },
  },
  achievements,
};
