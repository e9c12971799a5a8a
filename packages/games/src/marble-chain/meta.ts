import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { LEVELS } from './levels';
import { t } from './messages';
import type { Options } from './state';

export const meta: Meta<Options> = {
  slug: 'marble-chain',
  name: t('Pearl Plucker'),
  categories: ['Puzzle', 'Arcade'],
  tags: {
    otherNames: ['marble shooter', 'marble chain', 'ball chain'],
    subjects: ['sea', 'animals'],
    kinds: ['match 3', 'aiming'],
    players: 1,
    controls: ['tap', 'drag'],
    length: 'quick',
  },
  color: '#17a8c2',
  shelf: 250,
  coins: true,
  fairness: { retries: true },
  achievements,
  description: t(
    'Crabs are rolling the reef’s pearls to a hungry eel. Shoot pearls into the chain as Olly the octopus, match three, and set off cascades on twenty reefs.',
  ),
  help: [
    t(
      'Three or more pearls alike vanish. A gap with the same colour on both sides snaps shut, and each match that follows pays far more. Clear them all before one reaches the eel.',
    ),
    t(
      'Olly can take as well as give. Matches charge her arm: choose it, and your next shot plucks a pearl out of the chain and loads it. Pluck the odd one from between two runs to start a cascade.',
    ),
    t(
      'A pearl ringed with arrows drives the chain back, and a spiky one bursts. No shot reaches into a tunnel. The further you keep the chain from the eel, the more stars you earn.',
    ),
  ],
  controls: {
    touch: t(
      'Touch to aim and lift to shoot. Tap Olly to swap pearls, and the arm’s button to pluck.',
    ),
    mouse: t(
      'Point and click to shoot. Click Olly or the right button to swap pearls, and the arm’s button to pluck.',
    ),
    keyboard: t('Left and Right aim, Space shoots, Down swaps pearls, and Up readies the arm.'),
  },
  levels: LEVELS.map(({ name }) => name),
  options: {
    octopus: {
      label: t('Octopus'),
      default: 'olly',
      choices: [
        { value: 'olly', label: t('Olly'), trait: t('Eight steady arms') },
        {
          value: 'inka',
          label: t('Inka'),
          trait: t('Plucks more often'),
          earnedBy: 'light-fingered',
        },
        { value: 'dot', label: t('Dot'), trait: t('Faster shots'), earnedBy: 'cascade' },
      ],
    },
  },
};
