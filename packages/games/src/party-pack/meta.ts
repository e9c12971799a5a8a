import type { Meta } from '@playloft/engine/rules';
import { couchOptions } from '../kits/couch/company';
import { achievements } from './achievements';
import { CUPS } from './cups';
import { t } from './messages';
import type { Dumpling, Options } from './state';

export const NAMES: Record<Dumpling, string> = {
  bao: t('Bao'),
  momo: t('Momo'),
  gyo: t('Gyo'),
  tama: t('Tama'),
};

export const meta: Meta<Options> = {
  slug: 'party-pack',
  name: t('Hotpot Party'),
  categories: ['Arcade', 'Casual'],
  tags: {
    otherNames: ['party pack', 'mini games', '4 player games'],
    subjects: ['cooking', 'food'],
    kinds: ['party', 'reflex'],
    players: 4,
    controls: ['one button', 'tap'],
    length: 'quick',
  },
  color: '#d8323c',
  shelf: 390,
  coins: true,
  fairness: { retries: true, steered: true },
  achievements,
  description: t(
    'Four dumplings compete at the night market in thirteen one-button contests: slurp noodles, pour tea, sneak past the cat and shove each other out of a wok.',
  ),
  help: [
    t(
      'A cup is a string of short contests, each played with one button. A card tells you the rule before each starts. You get a point for every dumpling that you beat.',
    ),
    t(
      'The lucky coin is what sets this party apart: whoever is last on her own carries it into the next contest, and her points there count double. Nobody is out until the end.',
    ),
    t(
      'Up to four can play on one device, each with one key, a gamepad or a corner of the screen. Friends draw from all the contests at once.',
    ),
  ],
  controls: {
    touch: t('Tap or hold anywhere. With friends, use your own corner.'),
    mouse: t('Click, or hold the button.'),
    keyboard: t('Tap or hold Space. With friends: Space, Enter, O and Y.'),
  },
  levels: CUPS.map(({ name }) => name),
  options: {
    ...couchOptions(),
    dumpling: {
      label: t('Dumpling'),
      default: 'bao',
      choices: [
        { value: 'bao', label: NAMES.bao, trait: t('Soft and steady') },
        { value: 'momo', label: NAMES.momo, trait: t('A proper peach'), earnedBy: 'tea-master' },
        { value: 'gyo', label: NAMES.gyo, trait: t('Crisp at the edges'), earnedBy: 'lucky-coin' },
        { value: 'tama', label: NAMES.tama, trait: t('Wrapped to win'), earnedBy: 'five-courses' },
      ],
    },
  },
};
