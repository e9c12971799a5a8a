import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { LEVELS } from './levels';
import { t } from './messages';

export const meta: Meta = {
  slug: 'connect-the-dots-deluxe',
  name: t('Connect the Dots Deluxe'),
  categories: ['Puzzle'],
  tags: {
    otherNames: ['flow free', 'numberlink', 'dot to dot', 'join the dots', 'pipes', 'lines'],
    subjects: ['color'],
    kinds: ['logic', 'relaxing'],
    players: 1,
    controls: ['drag'],
    length: 'quick',
  },
  color: '#f3d9b1',
  shelf: 1760,
  coins: true,
  description: t(
    'Join each pair of buttons with yarn until the whole quilt is covered and no threads cross. Forty levels from 5×5 to 10×10, with seams and beads, woven afresh each time.',
  ),
  help: [
    t(
      'Join every button to its twin, and cover every patch. Threads cannot cross: drawing over one cuts it. Pincushions are in the way and need no covering.',
    ),
    t(
      'In the last ten levels no thread crosses a seam, and a bead takes only the thread with its letter.',
    ),
    t('Every puzzle can be solved. Drawing each thread just once earns three stars.'),
  ],
  controls: {
    touch: t(
      'Drag from a button, or from any point of a thread. Tap a button to clear its thread.',
    ),
    mouse: t(
      'Drag from a button, or from any point of a thread. Click a button to clear its thread.',
    ),
    keyboard: t(
      'Arrows find a button and Enter takes its thread. Arrows then draw, and Enter lets go. U undoes and H hints.',
    ),
  },
  levels: LEVELS.map(({ side, pairs }) =>
    t('{side}×{side}, {pairs, plural, one {# pair} other {# pairs}}', { side, pairs }),
  ),
  dailyLevel: 18,
  options: {},
  achievements,
};
