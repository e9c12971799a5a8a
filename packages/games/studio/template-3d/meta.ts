import type { Meta } from '@playloft/engine/rules';

export const meta: Meta = {
  slug: 'bee-line',
  name: 'Bee Line',
  categories: ['Arcade'],
  tags: {
    otherNames: ['lane runner'],
    subjects: ['bee'],
    kinds: ['3d', 'reflex'],
    players: 1,
    controls: ['arrow keys', 'tap'],
    length: 'quick',
  },
  color: '#3fb34a',
  shelf: 1000,
  coins: true,
  description: 'Fly a bee through the gap in each hedge, as they come faster and faster.',
  help: ['Each hedge has one gap. Change lane to fly through it.'],
  controls: {
    touch: 'Tap either side of the path.',
    mouse: 'Click either side of the path.',
    keyboard: 'Left and Right change lane.',
  },
  keyCaps: ['left', 'right'],
  options: {},
};
