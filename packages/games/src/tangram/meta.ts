import type { Meta } from '@playloft/engine/rules';
import { ERRORS } from '../kits/puzzles/errors';
import { featsNamed, looksNamed } from '../kits/puzzles/feats';
import { FIGURES } from './figures';
import { t } from './messages';
import type { Options } from './state';

export const meta: Meta<Options> = {
  slug: 'tangram',
  name: t('Lantern Tangram'),
  categories: ['Puzzle', 'Kids Games'],
  tags: {
    otherNames: ['tangram', 'tangrams', 'shape puzzle'],
    subjects: ['shapes', 'red panda'],
    kinds: ['relaxing', 'daily'],
    players: 1,
    controls: ['drag', 'tap'],
    length: 'quick',
  },
  color: '#b8323f',
  shelf: 1250,
  coins: true,
  achievements: featsNamed([t('First Light'), t('Steady Hand'), t('Lantern Maker')]),
  description: t(
    'Sixty shadows fall on a great paper lantern. Cover each with seven pieces of coloured glass, and it lights up and dances.',
  ),
  help: [
    t(
      'Cover the shadow with all seven pieces, with no overlap. Any way that does it wins, and the figure then dances on the lantern.',
    ),
    t(
      'A piece that fits glows, and one that does not is pale and dashed. Start with the two large triangles. Only the slanted piece ever needs to be flipped.',
    ),
    t(
      'Later levels add rules. The sealed piece cannot move. Riveted pieces cannot turn. The square must cover the star. Fit three pieces to untie the large ones. No piece may cross the gold wire. Each dot is the corner of a piece.',
    ),
  ],
  controls: {
    touch: t('Drag a piece, or tap it and then its place. Tap it again to turn it.'),
    mouse: t('Drag a piece. Click it again, or roll the wheel, to turn it.'),
    keyboard: t(
      'Space takes up a piece and lays it, and the arrow keys carry it. Q and E turn it, and F flips it.',
    ),
  },
  levels: [...FIGURES.map(([name]) => name), t('Surprise')],
  dailyLevel: FIGURES.length + 1,
  options: {
    errors: ERRORS,
    look: looksNamed(t('Glass'), {
      festival: t('Festival'),
      jade: t('Jade'),
      blossom: t('Blossom'),
    }),
  },
};
