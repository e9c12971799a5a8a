import type { Meta } from '@playloft/engine/rules';
import { featsNamed, looksNamed } from '../kits/puzzles/feats';
import { CUTS, LUCKY_DIP } from './levels';
import { t } from './messages';
import type { Options } from './state';

export const meta: Meta<Options> = {
  slug: 'jigsaw',
  name: t('Storybook Jigsaw'),
  categories: ['Puzzle', 'Kids Games'],
  tags: {
    otherNames: ['jigsaw puzzle', 'photo puzzle', 'picture puzzle'],
    subjects: ['animal'],
    kinds: ['relaxing', 'daily'],
    players: 1,
    controls: ['drag', 'tap'],
    length: 'medium',
  },
  color: '#d9604a',
  shelf: 420,
  coins: true,
  achievements: featsNamed([t('All in One Piece'), t('Sure Touch'), t('Rainy Afternoon')]),
  description: t(
    'Piece together 24 storybook pictures, from 12 pieces to 300, and watch each come to life. Or cut up a photo of your own.',
  ),
  help: [
    t(
      'Take pieces from the tray and fit them into the frame. Neighbours click together anywhere on the mat, and then move as one. A finished picture comes to life.',
    ),
    t(
      'The buttons by the tray show only the edge pieces, lay a faint picture in the frame, and zoom. A single piece can go back to the tray.',
    ),
    t(
      'To use a photo, choose it under Levels and then press the camera. Its middle is cut square. It may be up to 40 MB, stays on this device, and earns no coins or rank.',
    ),
  ],
  controls: {
    touch: t('Drag a piece, or tap it and then its place. Pinch to zoom.'),
    mouse: t('Drag a piece, or click it and then its place. The wheel zooms.'),
    keyboard: t(
      'Space takes up a piece and puts it down, the arrow keys carry it, and Backspace lets go.',
    ),
  },
  levels: [
    ...CUTS.map(([columns, rows]) => t('{count} pieces', { count: columns * rows })),
    t('Lucky Dip'),
  ],
  openLevels: true,
  dailyLevel: LUCKY_DIP.level,
  options: {
    picture: {
      label: t('Picture'),
      default: 'ours',
      choices: [
        { value: 'ours', label: t('Storybook') },
        { value: 'photo', label: t('My photo'), local: true },
      ],
    },
    look: looksNamed(t('Mat'), { teal: t('Duck Egg'), plum: t('Damson'), navy: t('Midnight') }),
  },
};
