/** Each cave, as the rooms between its mouth and its way out. */
import { createRng, range } from '@playloft/engine/rules';
import { t } from './messages';
import type { Room } from './rooms';

export type Depth = 'moss' | 'amethyst' | 'ember' | 'frost' | 'works' | 'winds' | 'forge' | 'night';

export interface Level {
  name: string;
  depth: Depth;
  rooms: readonly Room[];
}

const HILL: readonly Level[] = [
  { name: t('First steps'), depth: 'moss', rooms: ['steps', 'ditch', 'camp', 'ledges', 'beetle'] },
  {
    name: t('Mind your toes'),
    depth: 'moss',
    rooms: ['beetle', 'spikes', 'camp', 'ditch', 'gallery'],
  },
  {
    name: t('Mushroom hop'),
    depth: 'moss',
    rooms: ['spring', 'ditch', 'beetle', 'camp', 'pillars', 'spring'],
  },
  {
    name: t('Bat roost'),
    depth: 'moss',
    rooms: ['bats', 'ledges', 'camp', 'pillars', 'bats', 'steps'],
  },
  {
    name: t('The ferry'),
    depth: 'moss',
    rooms: ['ferry', 'beetle', 'camp', 'gallery', 'ferry', 'spikes'],
  },
  {
    name: t('Going up'),
    depth: 'amethyst',
    rooms: ['lift', 'bats', 'camp', 'ferry', 'spring', 'camp', 'lift'],
  },
  {
    name: t('Prickles'),
    depth: 'amethyst',
    rooms: ['urchins', 'pillars', 'camp', 'spikes', 'nest'],
  },
  {
    name: t('Now you see it'),
    depth: 'amethyst',
    rooms: ['fading', 'ledges', 'camp', 'urchins', 'fading', 'camp', 'gallery'],
  },
  {
    name: t('Heads up'),
    depth: 'amethyst',
    rooms: ['drips', 'ditch', 'lift', 'camp', 'drips', 'ferry'],
  },
  {
    name: t('Trampolines'),
    depth: 'amethyst',
    rooms: ['spring', 'bounces', 'camp', 'nest', 'camp', 'bounces', 'bats'],
  },
  {
    name: t('Lava lake'),
    depth: 'ember',
    rooms: ['pillars', 'ferry', 'camp', 'convoy', 'camp', 'urchins', 'bounces'],
  },
  {
    name: t('Ghost stairs'),
    depth: 'ember',
    rooms: ['fading', 'drips', 'camp', 'stairway', 'gallery', 'camp', 'stairway'],
  },
  {
    name: t('Rockfall'),
    depth: 'ember',
    rooms: ['drips', 'nest', 'camp', 'gauntlet', 'lift', 'camp', 'gauntlet'],
  },
  {
    name: t('The furnace'),
    depth: 'ember',
    rooms: ['bounces', 'convoy', 'camp', 'stairway', 'urchins', 'camp', 'gauntlet', 'pillars'],
  },
  {
    name: t('Heart of the hill'),
    depth: 'ember',
    rooms: [
      'nest',
      'lift',
      'camp',
      'convoy',
      'fading',
      'camp',
      'gauntlet',
      'bounces',
      'camp',
      'stairway',
      'drips',
    ],
  },
];

interface Deep {
  name: string;
  depth: Depth;
  /** The rooms that it brings, easiest first, and the older ones that return in it. */
  own: readonly Room[];
  older: readonly Room[];
}

const DEEPS: readonly Deep[] = [
  {
    name: t('Ice halls'),
    depth: 'frost',
    own: ['rink', 'glacier', 'icicles', 'floes'],
    older: [
      'steps',
      'ledges',
      'beetle',
      'spring',
      'bats',
      'gallery',
      'ditch',
      'spikes',
      'urchins',
      'nest',
    ],
  },
  {
    name: t('Old works'),
    depth: 'works',
    own: ['belts', 'sorter', 'crusher', 'chutes'],
    older: [
      'ferry',
      'lift',
      'gallery',
      'drips',
      'pillars',
      'beetle',
      'ledges',
      'rink',
      'fading',
      'nest',
    ],
  },
  {
    name: t('Windy shafts'),
    depth: 'winds',
    own: ['chimney', 'flue', 'gulf', 'aviary'],
    older: [
      'bats',
      'spring',
      'bounces',
      'glacier',
      'belts',
      'floes',
      'nest',
      'sorter',
      'lift',
      'urchins',
    ],
  },
  {
    name: t('Dragon’s forge'),
    depth: 'forge',
    own: ['spitters', 'cauldron', 'crossing', 'embers'],
    older: [
      'pillars',
      'convoy',
      'gauntlet',
      'chutes',
      'crusher',
      'chimney',
      'stairway',
      'bounces',
      'flue',
      'drips',
    ],
  },
  {
    name: t('The long dark'),
    depth: 'night',
    own: ['sawmill', 'vault', 'clockwork', 'lastStand'],
    older: [
      'floes',
      'icicles',
      'crusher',
      'gulf',
      'aviary',
      'cauldron',
      'embers',
      'chutes',
      'gauntlet',
      'spitters',
    ],
  },
];
const CAVES_A_DEEP = 5;

/** Dealt from a fixed seed, so a change to a deep's lists is a change to the rules. */
function cavesIn({ name, depth, own, older }: Deep): Level[] {
  return range(CAVES_A_DEEP).map((index) => {
    const rng = createRng(index);
    const known = own.slice(0, index + 2);
    const rooms = [
      ...known,
      ...rng.shuffled([...own.slice(0, 2), ...rng.shuffled(older).slice(0, 6 + index)]),
    ];
    return {
      name: t('{place} {number}', { place: name, number: index + 1 }),
      depth,
      rooms: rooms.flatMap((room, place): Room[] =>
        place > 0 && place % 2 === 0 ? ['camp', room] : [room],
      ),
    };
  });
}

export const LEVELS: readonly Level[] = [...HILL, ...DEEPS.flatMap(cavesIn)];
