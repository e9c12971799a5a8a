import type { Achievements, Meta } from '@playloft/engine/rules';
import { BAR_HELP, KEYBOARD_HELP, PLAYROOM } from '../kits/playroom/meta';
import { t } from './messages';
import type { Cue } from './rules';

const achievements: Achievements<Cue> = [
  {
    id: 'first',
    name: t('A Splash of Colour'),
    description: t('Colour something in.'),
    cue: { crayons: { atLeast: 1 } },
  },
  {
    id: 'rainbow',
    name: t('Every Crayon Out'),
    description: t('Use ten colours on one page.'),
    cue: { crayons: { atLeast: 10 } },
  },
  {
    id: 'mirror',
    name: t('Through the Mirror'),
    description: t('Draw on a mirror page.'),
    cue: { isMirror: true },
  },
  {
    id: 'book',
    name: t('Bookworm'),
    description: t('Colour on twelve pages.'),
    cue: { pages: { atLeast: 12 } },
  },
];

export const meta: Meta = {
  ...PLAYROOM,
  slug: 'colouring-book',
  name: t('Wiggly Colouring Book'),
  categories: ['Art&Design', 'Kids Games'],
  tags: {
    otherNames: ['coloring book', 'colouring pages', 'painting', 'kaleidoscope'],
    subjects: ['animal', 'art'],
    kinds: ['drawing', 'relaxing'],
    players: 1,
    controls: ['tap', 'drag'],
    length: 'medium',
  },
  color: '#f2b01e',
  shelf: 190,
  achievements,
  description: t(
    'Colour 24 pages with a paint pot and brushes that never cross a line. Then press play, and your picture wiggles to life.',
  ),
  help: [
    t(
      'Choose a colour, and touch the picture. The pot fills a whole shape. The crayon, the rainbow and the stars stay inside the shape where they begin. The green button makes the picture move.',
    ),
    t(
      'The magnifier makes a small shape large. There the arrows move you about, and the small picture leads back.',
    ),
    t(
      'The last two pages are mirrors, which repeat all that you draw. A page holds 5,000 points of strokes.',
    ),
    BAR_HELP,
  ],
  controls: {
    touch: t('Tap to fill, or drag to draw.'),
    mouse: t('Click to fill, or drag to draw.'),
    keyboard: KEYBOARD_HELP,
  },
};
