import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { t } from './messages';
import type { Options } from './state';
import { PLANET_NAMES } from './waves';

export const meta: Meta<Options> = {
  slug: 'circle-spin-challenge',
  name: t('Circle Spin Challenge'),
  categories: ['Arcade'],
  tags: {
    otherNames: ['color switch', 'color wheel', 'spinner'],
    subjects: ['space', 'color'],
    kinds: ['reflex', 'defense'],
    players: 1,
    controls: ['tap', 'arrow keys'],
    length: 'quick',
  },
  color: '#141a52',
  shelf: 1880,
  coins: true,
  fairness: { retries: true },
  description: t(
    'Guard six little planets with a ring of colours. Spin it so that every comet meets its own, as they spiral, split and bounce, and send the raiders’ fire back at them.',
  ),
  help: [
    t(
      'Turn the ring so that each comet hits the segment with its own colour and symbol. A mistake costs one of your three hearts, and every five catches in a row raise your multiplier.',
    ),
    t(
      'Any segment catches a rainbow. Rocks must go through the gap. Two-tone comets split, icy ones bounce back in a new colour, and one with a dotted halo changes colour halfway.',
    ),
    t(
      'Some comets tow a gift: slow time, a heart, a prism that forgives one mistake, or a nova that you can fire to collect every comet in sight. Each catch hurts a raider, and beating it mends a heart.',
    ),
  ],
  controls: {
    touch: t('Tap the left or right side to turn the ring. Tap the star to fire a nova.'),
    mouse: t('Click the left or right side to turn the ring. Click the star to fire a nova.'),
    keyboard: t('Left and Right turn the ring. Space fires a nova.'),
  },
  keyCaps: ['left', 'right'],
  options: {
    start: {
      label: t('Start from'),
      default: 'pebble',
      choices: [
        { value: 'pebble', label: PLANET_NAMES.pebble, trait: t('The whole voyage') },
        {
          value: 'marina',
          label: PLANET_NAMES.marina,
          trait: t('From every side'),
          earnedBy: 'in-orbit',
        },
        {
          value: 'dune',
          label: PLANET_NAMES.dune,
          trait: t('Wave 6, with a nova'),
          earnedBy: 'bye-bye-blip',
        },
        {
          value: 'cinder',
          label: PLANET_NAMES.cinder,
          trait: t('Wave 11, with two novas'),
          earnedBy: 'supernova',
        },
      ],
    },
  },
  achievements,
};
