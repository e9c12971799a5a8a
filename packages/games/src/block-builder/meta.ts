import type { Achievements, Meta } from '@playloft/engine/rules';
import { WISHES } from './homes';
import { t } from './messages';
import type { Cue } from './rules';

const achievements: Achievements<Cue> = [
  {
    id: 'house-warming',
    name: t('House Warming'),
    description: t('Build a home for a neighbour.'),
    cue: { kind: 'welcomed' },
  },
  {
    id: 'prospector',
    name: t('Prospector'),
    description: t('Dig out ten crystals.'),
    cue: { kind: 'changed', crystals: { atLeast: 10 } },
  },
  {
    id: 'head-in-the-clouds',
    name: t('Head in the Clouds'),
    description: t('Build 25 blocks above the meadow.'),
    cue: { kind: 'changed', at: { y: { atLeast: 30 } } },
  },
  {
    id: 'master-builder',
    name: t('Master Builder'),
    description: t('Lay 1,000 blocks.'),
    cue: { kind: 'changed', laid: { atLeast: 1000 } },
  },
  {
    id: 'village',
    name: t('A Whole Village'),
    description: t('Give all eight neighbours a home.'),
    cue: { kind: 'welcomed', neighbours: WISHES.length },
  },
];

export const meta: Meta = {
  slug: 'block-builder',
  name: t('Welcome Isle'),
  categories: ['Art&Design', 'Adventure'],
  tags: {
    otherNames: ['block builder', 'voxel', 'block world', 'building blocks'],
    subjects: ['island', 'animals'],
    kinds: ['3d', 'building', 'sandbox'],
    players: 1,
    controls: ['drag', 'tap'],
    length: 'long',
  },
  color: '#14b5a0',
  shelf: 200,
  coins: false,
  keepsWorld: true,
  achievements,
  description: t(
    'Walk, fly, dig and build with 24 kinds of block on an island of your own. Make a home that suits one of eight neighbours, and they move in.',
  ),
  help: [
    t(
      'Pick a block and tap where it should go, or pick the spade and tap what should go away. Blocks never run out, and the last 200 changes can be undone.',
    ),
    t(
      'Eight neighbours are waiting for homes. A home is a bed with room above it, and a roof. Within four blocks it needs walls on three sides, and what the neighbour wishes for. The card shows what is missing.',
    ),
    t(
      'A day lasts eight minutes, and the moon button hurries it on. Lanterns light what is near them. The camera saves a picture. You can build up to 30 blocks above the meadow, and have up to 64 beds.',
    ),
  ],
  controls: {
    touch: t('Drag at the lower left to walk, and anywhere else to look. Tap to build or dig.'),
    mouse: t('Drag to look. Click to build, and right-click to dig. The wheel changes the block.'),
    keyboard: t(
      'WASD walks and the arrows look. E builds and Q digs. Space jumps or rises, C sinks, F flies, B opens the blocks, 1 to 5 pick one, Z undoes, N hurries the day and P takes a picture. On a gamepad, the triggers build and dig, and the shoulders change the block.',
    ),
  },
  options: {},
};
