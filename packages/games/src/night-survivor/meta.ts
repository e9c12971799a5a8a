import type { Achievements, Meta } from '@playloft/engine/rules';
import { t } from './messages';
import { NIGHTS } from './nights';
import type { Cue, Options } from './state';

const achievements: Achievements<Cue> = [
  {
    id: 'transformed',
    name: t('Transformed'),
    description: t('Evolve a weapon.'),
    cue: { kind: 'chosen', isEvolved: true },
  },
  {
    id: 'lamplighter',
    name: t('Lamplighter'),
    description: t('Light four lamps in one night.'),
    cue: { kind: 'lamp' },
    times: 4,
  },
  {
    id: 'owl-scarer',
    name: t('Owl Scarer'),
    description: t('Banish three owls in one night.'),
    cue: { kind: 'banished', foe: 'owl' },
    times: 3,
  },
  {
    id: 'both-ends',
    name: t('Burning at Both Ends'),
    description: t('Evolve four weapons, and see the dawn.'),
    cue: { kind: 'chosen', isEvolved: true },
    times: 4,
    won: true,
  },
  {
    id: 'solstice',
    name: t('Solstice'),
    description: t('Last through the Longest Night.'),
    won: true,
    leastLevel: NIGHTS.length,
  },
];

export const meta: Meta<Options> = {
  slug: 'night-survivor',
  name: t('Wick Till Dawn'),
  categories: ['Action'],
  tags: {
    otherNames: ['night survivor', 'survivors', 'horde survival', 'bullet heaven'],
    subjects: ['monsters', 'night'],
    kinds: ['survival', 'upgrades'],
    players: 1,
    controls: ['drag', 'arrow keys'],
    length: 'medium',
  },
  color: '#4a36b8',
  shelf: 80,
  coins: true,
  fairness: { retries: true, steered: true },
  achievements,
  description: t(
    'A small candle against everything in the dark. You only walk: eight weapons fire by themselves, and each evolves with the right charm. Light the lamps, and last until dawn on twelve nights.',
  ),
  help: [
    t(
      'Keep away from the creatures until dawn. Your weapons fire by themselves. Gather the embers that foes leave, and each full bar offers a choice.',
    ),
    t(
      'You can carry four weapons and four charms. A weapon at rank 5 evolves if you also hold its charm, which each offer names.',
    ),
    t(
      'Follow the gold arrow to a dark lamp, and stand by it until it catches. It gives back wax, draws in every ember on the field, and burns all foes in its light for a while.',
    ),
  ],
  controls: {
    touch: t('Drag anywhere to walk, and tap an offer.'),
    mouse: t('Drag anywhere to walk, and click an offer.'),
    keyboard: t(
      'The arrows or WASD walk. Pick an offer with the arrows and Enter, or by its number.',
    ),
  },
  levels: NIGHTS.map(({ name }) => name),
  options: {
    hero: {
      label: t('Candle'),
      default: 'wick',
      choices: [
        { value: 'wick', label: t('Wick'), trait: t('Starts with sparks') },
        {
          value: 'tealight',
          label: t('Tealight'),
          trait: t('Fireflies, and quick feet'),
          earnedBy: 'lamplighter',
        },
        {
          value: 'beeswax',
          label: t('Bumble'),
          trait: t('A halo, and more wax'),
          earnedBy: 'transformed',
        },
        {
          value: 'taper',
          label: t('Sir Taper'),
          trait: t('Matches, and hotter flames'),
          earnedBy: 'owl-scarer',
        },
        {
          value: 'birthday',
          label: t('Birthday'),
          trait: t('Crackers, and a fourth offer'),
          earnedBy: 'both-ends',
        },
      ],
    },
  },
};
