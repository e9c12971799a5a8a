import type { Achievements, Meta } from '@playloft/engine/rules';
import type { AlbumCue } from '../kits/playroom/album';
import { BAR_HELP, collector, KEYBOARD_HELP, PLAYROOM } from '../kits/playroom/meta';
import { FLOWER, GLASS, POPCORN, STONE } from './matter';
import { t } from './messages';
import type { Cue } from './rules';

const achievements: Achievements<AlbumCue<Cue>> = [
  {
    id: 'flower',
    name: t('Green Fingers'),
    description: t('Grow a flower.'),
    cue: { kind: 'made', matter: FLOWER },
  },
  {
    id: 'popcorn',
    name: t('Pop!'),
    description: t('Make popcorn.'),
    cue: { kind: 'made', matter: POPCORN },
  },
  {
    id: 'stone',
    name: t('Island Maker'),
    description: t('Cool lava into stone.'),
    cue: { kind: 'made', matter: STONE },
  },
  {
    id: 'glass',
    name: t('Glass Blower'),
    description: t('Melt sand into glass.'),
    cue: { kind: 'made', matter: GLASS },
  },
  collector(t('Shelf of Worlds')),
];

export const meta: Meta = {
  ...PLAYROOM,
  slug: 'sand-box',
  name: t('World in a Jar'),
  categories: ['Art&Design', 'Casual'],
  tags: {
    otherNames: ['falling sand', 'sandbox', 'powder', 'sand art'],
    subjects: ['nature', 'science'],
    kinds: ['physics', 'relaxing'],
    players: 1,
    controls: ['drag'],
    length: 'medium',
  },
  color: '#e8963a',
  shelf: 680,
  achievements,
  description: t(
    'Pour sand, water, lava, seeds and twelve more into a jar, and watch them flow, burn, freeze and grow. Then turn it upside down.',
  ),
  help: [
    t(
      'Choose something for Pail to pour, and hold a finger in the jar. Seeds grow on soil, ice spreads through water, oil floats and burns, and clouds rain. Try heating corn, or sand.',
    ),
    t(
      'Fish swim and beetles wander, and nothing can hurt them. The round arrow turns the whole jar over. The gallery holds eight jars.',
    ),
    BAR_HELP,
  ],
  controls: {
    touch: t('Hold or drag to pour.'),
    mouse: t('Hold or drag to pour.'),
    keyboard: KEYBOARD_HELP,
  },
};
