import type { Meta } from '@playloft/engine/rules';

export const meta: Meta = {
  slug: 'window-box',
  name: 'Window Box',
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
  description: 'Sow flowers, and pick them once they have grown. They grow while you are away.',
  help: ['Touch an empty pot to sow it, and a flower in bloom to pick it.'],
  controls: {
    touch: 'Tap a pot.',
    mouse: 'Click a pot.',
    keyboard: 'Arrows choose a pot, and Enter sows or picks.',
  },
  options: {},
};
