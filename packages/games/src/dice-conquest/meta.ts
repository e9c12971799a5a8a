import { at, type Meta, range } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { ISLANDS } from './island';
import { t } from './messages';
import type { Options } from './state';

const CHAINS = [
  t('Coral Keys'),
  t('Gull Rocks'),
  t('Spice Isles'),
  t('Fog Banks'),
  t('Crown Reach'),
];

export const meta: Meta<Options> = {
  slug: 'dice-conquest',
  name: t('Dice Isles'),
  categories: ['Board'],
  tags: {
    otherNames: ['dice conquest', 'territory', 'conquer the map'],
    subjects: ['dice', 'island', 'pirate'],
    kinds: ['strategy', 'turn-based'],
    players: 1,
    controls: ['tap'],
    length: 'medium',
  },
  color: '#1aa3c9',
  shelf: 700,
  coins: true,
  seats: { least: 2, most: 6, level: 20, options: [] },
  achievements,
  description: t(
    'Throw your stacks of dice at the land next door, join up your realm, and plant your flag where the next dice should gather. Thirty islands, for up to six crews.',
  ),
  help: [
    t(
      'Pick a land with two dice or more, and then a neighbour. Both throw all their dice, and the higher total wins, with a tie to the defender. Win or lose, one die stays at home.',
    ),
    t(
      'At the end of a turn you get a die for each land in your largest joined realm, and two for each lighthouse. A land holds eight.',
    ),
    t(
      'Half of the new dice, up to four, gather at your flag, and the rest fall anywhere. The flag goes to the land that you have picked when you end the turn.',
    ),
    t(
      'On later islands a fort defends with one more die, a ferry joins two harbours, and a cannon knocks a die off a rival as your turn ends. A treasure gives its taker eight dice, and a marsh holds only four.',
    ),
    t('Hold three quarters of the island to win, or the most after 30 rounds.'),
  ],
  controls: {
    touch: t('Tap your land, and then its neighbour.'),
    mouse: t('Click your land, and then its neighbour.'),
    keyboard: t('The arrows move between lands, and Space picks one.'),
  },
  levels: range(ISLANDS).map((index) =>
    t('{chain} {number}', { chain: at(CHAINS, Math.floor(index / 6)), number: (index % 6) + 1 }),
  ),
  options: {
    banner: {
      label: t('Captain'),
      default: 'cat',
      choices: [
        { value: 'cat', label: t('Captain Tabby') },
        { value: 'panda', label: t('Captain Bao'), earnedBy: 'upset' },
        { value: 'tiger', label: t('Captain Ember'), earnedBy: 'sweep' },
        { value: 'owl', label: t('Captain Dusk'), earnedBy: 'captain' },
      ],
    },
  },
};
