import type { Achievements, Meta } from '@playloft/engine/rules';
import type { AlbumCue } from '../kits/playroom/album';
import { BAR_HELP, collector, KEYBOARD_HELP, PLAYROOM } from '../kits/playroom/meta';
import { t } from './messages';
import type { Cue } from './rules';

const achievements: Achievements<AlbumCue<Cue>> = [
  {
    id: 'first',
    name: t('First Pixel'),
    description: t('Draw something.'),
    cue: { kind: 'drawn' },
  },
  {
    id: 'layers',
    name: t('On Top'),
    description: t('Draw on the front layer.'),
    cue: { kind: 'drawn', layer: 2 },
  },
  {
    id: 'film',
    name: t('Animator'),
    description: t('Make a sprite of six frames.'),
    cue: { kind: 'copied', frames: 6 },
  },
  collector(t('Sprite Sheet')),
];

export const meta: Meta = {
  ...PLAYROOM,
  slug: 'pixel-studio',
  name: t('Pixel Fox Studio'),
  categories: ['Art&Design'],
  tags: {
    otherNames: ['pixel art', 'sprite editor', 'animation', 'gif maker'],
    subjects: ['art', 'retro'],
    kinds: ['drawing', 'creative'],
    players: 1,
    controls: ['tap', 'drag'],
    length: 'medium',
  },
  color: '#3a6fe0',
  shelf: 1210,
  achievements,
  description: t(
    'Draw pixel art on three layers, animate it in up to eight frames with an onion skin, and save it as a PNG or a GIF.',
  ),
  help: [
    t(
      'Draw with the pencil, the pot and the ruler. The butterfly mirrors each stroke. The hopping fox is there to be taken apart, and an empty sprite waits in the gallery.',
    ),
    t(
      'The magnifier shows four pixels each way, large enough for any finger. There the arrows move you about, touching a pixel again rubs it out, and the small picture leads back. Three dots hide a box and a ring.',
    ),
    t(
      'The film button shows the frames. Plus copies the one that you are on, and the onion shows the one before it faintly. The stack chooses a layer, and the grid doubles the picture from 16 pixels to 32. Clear pixels stay clear in both kinds of file.',
    ),
    BAR_HELP,
  ],
  controls: {
    touch: t('Tap or drag to draw.'),
    mouse: t('Click or drag to draw.'),
    keyboard: KEYBOARD_HELP,
  },
};
