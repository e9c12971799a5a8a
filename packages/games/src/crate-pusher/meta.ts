import { type Meta, range } from '@playloft/engine/rules';
import { ERRORS } from '../kits/puzzles/errors';
import { featsNamed, looksNamed } from '../kits/puzzles/feats';
import { LEVEL_COUNT } from './levels';
import { t } from './messages';
import type { Options } from './state';

export const meta: Meta<Options> = {
  slug: 'crate-pusher',
  name: t('Walrus Wharf'),
  categories: ['Puzzle'],
  tags: {
    otherNames: ['box pusher', 'push the box', 'warehouse puzzle'],
    subjects: ['animals', 'sea'],
    kinds: ['logic', 'daily'],
    players: 1,
    controls: ['tap', 'arrow keys'],
    length: 'quick',
  },
  color: '#2f8fc8',
  shelf: 1120,
  coins: true,
  achievements: featsNamed([t('Shipshape'), t('Not a Push Wasted'), t('Harbour Master')]),
  description: t(
    'Help Wanda the walrus push crates of fish on to their marks, in fifty warehouses that are new at every try. Ice and gates come later.',
  ),
  help: [
    t(
      'Push every crate on to a ring. Wanda pushes one at a time, and never pulls. Walking is free: only pushes count, and par is the fewest that will do.',
    ),
    t(
      'A crate that is crossed out can no longer reach any ring, so undo. A hint shows the next push of the shortest way on.',
    ),
    t(
      'Crates slide over ice, though Wanda does not. Gates sink while a crate lies on the red switch.',
    ),
  ],
  controls: {
    touch: t(
      'Tap a square to walk there, and a crate beside Wanda to push it. A swipe takes one step.',
    ),
    mouse: t('Click a square to walk there, and a crate beside Wanda to push it.'),
    keyboard: t('The arrow keys walk and push.'),
  },
  levels: range(LEVEL_COUNT).map((index) => t('Warehouse {number}', { number: index + 1 })),
  openLevels: true,
  dailyLevel: 20,
  options: {
    errors: ERRORS,
    look: looksNamed(t('Woolly hat'), {
      red: t('Deckhand'),
      green: t('Bosun'),
      gold: t('Skipper'),
    }),
  },
};
