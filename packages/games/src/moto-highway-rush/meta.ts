/** What the catalogue says about Moto Highway Rush. */
import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import type { Options } from './garage';
import { t } from './messages';

export const meta: Meta<Options> = {
  slug: 'moto-highway-rush',
  name: t('Moto Highway Rush'),
  categories: ['Racing'],
  tags: {
    otherNames: ['traffic rider', 'road rash', 'highway racer', 'moto racer'],
    subjects: ['bike', 'traffic'],
    kinds: ['driving', '3d', 'reflex'],
    players: 1,
    controls: ['arrow keys'],
    length: 'quick',
  },
  color: '#ff7a45',
  shelf: 50,
  coins: true,
  fairness: { retries: true, steered: true },
  description: t(
    'Thread a superbike through traffic at 200 km/h, through coast, desert, neon city, snow, blossom and autumn woods. Shave past cars to fill your boost, and beat the clock to each checkpoint.',
  ),
  help: [
    t(
      'The bike accelerates by itself. Reach each checkpoint before the clock runs out; every one gives a little less time than the last.',
    ),
    t(
      'Bends push you outwards, the verge slows you, and a crash nearly stops you. Further on there are lorries, and cars that signal and change lane.',
    ),
    t('Pass close to a vehicle for points and boost. Close passes in a row are worth more.'),
  ],
  controls: {
    touch: t('Hold the arrows to steer. Tap Boost when it is full.'),
    mouse: t('Hold either side of the road to steer, and click the middle to boost.'),
    keyboard: t('Left and Right steer, Down brakes, and Up or Space boosts.'),
  },
  keyCaps: ['left', 'right'],
  options: {
    route: {
      label: t('Route'),
      default: 'coast',
      choices: [
        { value: 'coast', label: t('Coast road'), trait: t('Light traffic at first') },
        {
          value: 'mountain',
          label: t('Mountain pass'),
          trait: t('Lorries. Checkpoints count double'),
        },
        { value: 'rush', label: t('Rush hour'), trait: t('Packed. Checkpoints count triple') },
      ],
    },
    bike: {
      label: t('Bike'),
      default: 'falcon',
      choices: [
        { value: 'falcon', label: t('Falcon'), trait: t('Good at everything') },
        {
          value: 'wasp',
          label: t('Wasp'),
          trait: t('Slower, but nimble'),
          earnedBy: 'paint-swapper',
        },
        {
          value: 'bison',
          label: t('Bison'),
          trait: t('Long boost, shrugs off a crash'),
          earnedBy: 'full-throttle',
        },
        {
          value: 'comet',
          label: t('Comet'),
          trait: t('Fastest, and hard to hold'),
          earnedBy: 'coast-to-coast',
        },
      ],
    },
  },
  achievements,
};
