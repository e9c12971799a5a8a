/** What the catalogue says about Can Hitter Delight. */
import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import type { Options } from './fair';
import { t } from './messages';
import { LEVELS } from './tours';

export const meta: Meta<Options> = {
  slug: 'can-hitter-delight',
  name: t('Can Hitter Delight'),
  categories: ['Casual'],
  tags: {
    otherNames: ['can knockdown', 'tin can alley', 'coconut shy', 'knock down'],
    subjects: ['fairground', 'ball'],
    kinds: ['throwing', 'aiming', 'physics'],
    players: 1,
    controls: ['swipe'],
    length: 'quick',
  },
  color: '#f7b21e',
  shelf: 1610,
  coins: true,
  fairness: { retries: true, designed: true },
  description: t(
    'Step up to the fairground stall and knock every can off its shelf. Find the weak spot in 50 stacks of tumbling, heavy and bursting cans, at four stalls.',
  ),
  help: [
    t(
      'Clear every can from the shelves before the balls run out. A can that has only toppled still has to go. Hit low, and between two cans, to bring down the most.',
    ),
    t(
      'Iron cans barely move unless they are hit squarely. Fizzy cans burst and scatter their neighbours. A gold can gives back a ball. Boards stop a throw.',
    ),
    t(
      'On the pier the wind blows each ball aside: follow the arrow from your sights. In the ice parlour cans slide, and in the moon booth they float.',
    ),
    t(
      'Each further can felled by one ball is worth more, and each spare ball earns a bonus and a star.',
    ),
  ],
  controls: {
    touch: t('Hold and slide to aim, and lift to throw.'),
    mouse: t('Point and click.'),
    keyboard: t('Arrows aim, and Space throws.'),
  },
  levels: LEVELS.map(({ name }) => name),
  options: {
    ball: {
      label: t('Ball'),
      default: 'baseball',
      choices: [
        { value: 'baseball', label: t('Baseball'), trait: t('Good at everything') },
        {
          value: 'beach',
          label: t('Beach ball'),
          trait: t('Wide, but soft'),
          earnedBy: 'tin-avalanche',
        },
        {
          value: 'cannon',
          label: t('Cannonball'),
          trait: t('Small, and shifts iron'),
          earnedBy: 'dead-eye',
        },
        {
          value: 'cracker',
          label: t('Firecracker'),
          trait: t('Bursts, but you get two fewer'),
          earnedBy: 'fizz-bang',
        },
      ],
    },
    stake: {
      label: t('Stake'),
      default: 'regular',
      choices: [
        { value: 'regular', label: t('The usual') },
        { value: 'showman', label: t('One ball fewer, for a prize') },
      ],
    },
  },
  achievements,
};
