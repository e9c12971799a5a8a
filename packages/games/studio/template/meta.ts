import type { Meta } from '@playloft/engine/rules';
import { LEVELS } from './levels';

export const meta: Meta = {
  slug: 'night-lights',
  name: 'Night Lights',
  categories: ['Puzzle'],
  tags: {
    otherNames: ['lights out'],
    subjects: ['lantern'],
    kinds: ['logic'],
    players: 1,
    controls: ['tap'],
    length: 'quick',
  },
  color: '#2b2470',
  shelf: 1000,
  coins: true,
  description: 'Light every lantern. Each one that you touch switches its neighbours too.',
  help: ['Touch a lantern to switch it and the four beside it. Fewer touches score more.'],
  controls: {
    touch: 'Tap a lantern.',
    mouse: 'Click a lantern.',
    keyboard: 'Arrows choose a lantern, and Enter switches it. U undoes and H hints.',
  },
  levels: LEVELS.map(({ name }) => name),
  options: {},
};
