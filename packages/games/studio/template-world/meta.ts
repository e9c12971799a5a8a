import type { Meta } from '@playloft/engine/rules';
import { t } from './messages';

export const meta: Meta = {
  slug: 'window-box',
  name: t('Window Box'),
  categories: ['Casual'],
  tags: {
    otherNames: [],
    subjects: ['flower'],
    kinds: ['idle'],
    players: 1,
    controls: ['tap'],
    length: 'long',
  },
  color: '#58b86a',
  shelf: 1000,
  coins: false,
  keepsWorld: true,
  description: t('Sow flowers, and pick them once they have grown. They grow while you are away.'),
  help: [t('Touch an empty pot to sow it, and a flower in bloom to pick it.')],
  controls: {
    touch: t('Tap a pot.'),
    mouse: t('Click a pot.'),
    keyboard: t('Arrows choose a pot, and Enter sows or picks.'),
  },
  options: {},
};
