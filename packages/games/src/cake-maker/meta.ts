import type { Achievements, Meta } from '@playloft/engine/rules';
import type { AlbumCue } from '../kits/playroom/album';
import { BAR_HELP, collector, KEYBOARD_HELP, PLAYROOM } from '../kits/playroom/meta';
import { t } from './messages';
import type { Cue } from './rules';

const achievements: Achievements<AlbumCue<Cue>> = [
  {
    id: 'baked',
    name: t('Fresh from the Oven'),
    description: t('Bake a cake.'),
    cue: { kind: 'baked' },
  },
  {
    id: 'tall',
    name: t('Showstopper'),
    description: t('Serve a cake of three tiers.'),
    cue: { kind: 'served', tiers: 3 },
  },
  {
    id: 'wishes',
    name: t('Just What I Wanted'),
    description: t('Grant all three guests’ wishes.'),
    cue: { kind: 'served', wishes: 3 },
  },
  collector(t('Cake Shop')),
];

export const meta: Meta = {
  ...PLAYROOM,
  slug: 'cake-maker',
  name: t('Wish Cake Kitchen'),
  categories: ['Kids Games', 'Art&Design'],
  tags: {
    otherNames: ['cake maker', 'baking', 'cooking', 'birthday cake'],
    subjects: ['food', 'animal'],
    kinds: ['creative', 'cooking'],
    players: 1,
    controls: ['tap', 'drag'],
    length: 'medium',
  },
  color: '#f57aa0',
  shelf: 450,
  achievements,
  description: t(
    'Mix it, bake it, ice it and pile it with treats. Three guests are peeping in, and each is wishing for something on top.',
  ),
  help: [
    t(
      'Put everything in the bowl, and stir. Choose how many tiers, and touch the oven until the cake has risen. Rub icing on, and put treats wherever you like. The green arrow goes on to the next step, and the grey one back.',
    ),
    t(
      'Each guest’s bubble shows a wish. They like any cake, but jump for joy when their wish is on it. At the party, touch the cake to blow out its candles. A cake holds 200 treats.',
    ),
    BAR_HELP,
  ],
  controls: {
    touch: t('Tap, stir and rub.'),
    mouse: t('Click, and drag to stir and ice.'),
    keyboard: KEYBOARD_HELP,
  },
};
