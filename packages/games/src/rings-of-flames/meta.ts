import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { t } from './messages';
import type { Options } from './state';

export const meta: Meta<Options> = {
  slug: 'rings-of-flames',
  name: t('Rings of Flames'),
  categories: ['Arcade'],
  tags: {
    otherNames: ['flappy bird', 'tap to fly'],
    subjects: ['bird', 'fire'],
    kinds: ['flying', 'reflex'],
    players: 1,
    controls: ['one button'],
    length: 'quick',
  },
  color: '#3b1464',
  shelf: 1740,
  coins: true,
  fairness: { retries: true },
  description: t(
    'Flap a baby phoenix through burning hoops across six lands of geysers, ice and thunder. Clean passes grow it into a blazing sunbird and multiply your score.',
  ),
  help: [
    t(
      'Tap to flap, and fall down through every hoop. Winged hoops are the exception: fly up through them. The run ends if you miss a hoop, go through the wrong way, or touch the ground or a thundercloud.',
    ),
    t(
      'A pass that touches neither rim is clean. Each clean pass in a row raises your multiplier, up to eight. After four the phoenix melts straight through ice, and after seven it draws gems to itself.',
    ),
    t(
      'Geysers lift you. An ice hoop cracks when you land on it. A golden feather gives you another life, and you can carry two.',
    ),
    t('The first hoops are wide, and in the first two lands you may miss four and try again.'),
  ],
  controls: {
    touch: t('Tap anywhere to flap.'),
    mouse: t('Click anywhere to flap.'),
    keyboard: t('Space or Up flaps.'),
  },
  options: {
    flight: {
      label: t('Start from'),
      default: 'nest',
      retired: { first: 'nest' },
      choices: [
        { value: 'nest', label: t('The first lap'), trait: t('One idea at a time') },
        { value: 'second', label: t('The second lap'), trait: t('Faster, with everything mixed') },
      ],
    },
    bird: {
      label: t('Bird'),
      default: 'ember',
      choices: [
        { value: 'ember', label: t('Ember'), trait: t('Starts as a hatchling') },
        {
          value: 'jade',
          label: t('Jade'),
          trait: t('Starts with a feather'),
          earnedBy: 'from-the-ashes',
        },
        {
          value: 'frost',
          label: t('Azure'),
          trait: t('Starts as a firebird'),
          earnedBy: 'sunbird',
        },
        {
          value: 'dusk',
          label: t('Dusk'),
          trait: t('A fledgling, with a feather'),
          earnedBy: 'eternal-flame',
        },
      ],
    },
  },
  achievements,
};
