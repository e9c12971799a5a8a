import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { t } from './messages';

export const meta: Meta = {
  slug: 'merge-garden',
  name: t('Bramble Manor'),
  categories: ['Casual', 'Puzzle'],
  tags: {
    otherNames: ['merge garden', 'merge', 'garden makeover'],
    subjects: ['garden', 'flower'],
    kinds: ['merging', 'decorating'],
    players: 1,
    controls: ['drag', 'tap'],
    length: 'long',
  },
  color: '#58b86a',
  shelf: 620,
  coins: false,
  keepsWorld: true,
  achievements,
  description: t(
    'Merge seeds into bouquets and crumbs into picnics, grant the neighbours’ wishes, and bring eight corners of an old garden back to life. There is no energy to wait for.',
  ),
  help: [
    t(
      'Tap a basket for something small, and put two of a kind together to make the next. Give a neighbour what she wishes for, and she pays in petals.',
    ),
    t(
      'What you make merges by itself with a twin beside it, and each such step earns extra. Lay things out in a ladder to set off a cascade.',
    ),
    t(
      'Making the fourth thing of a chain, or a later one, clears a patch of weeds beside it. The compost takes whatever you do not want.',
    ),
    t(
      'Petals restore the garden, in the colours that you choose. Tap anything there to change its colour. As the garden grows, the baskets give better things.',
    ),
  ],
  controls: {
    touch: t('Drag one thing onto another, or tap both.'),
    mouse: t('Drag one thing onto another, or click both.'),
    keyboard: t('The arrows move, and Space picks up and puts down.'),
  },
  options: {},
};
