import type { Meta } from '@playloft/engine/rules';
import { LEVELS } from './levels';

export const meta: Meta = {
  slug: 'slide-the-ball',
  name: 'Slide the Ball',
  categories: ['Puzzle'],
  color: '#1d8f86',
  shelf: 480,
  coins: true,
  description:
    'Slide wooden tiles until the groove runs from the marble to its home, then watch it roll and gather the stars. Twenty-four levels in a toymaker’s workshop.',
  help: [
    'Slide wooden tiles into the gaps to join the blue start to the red goal. Steel tiles never move. The marble rolls as soon as the groove is whole.',
    'It collects each star on its way, so route it through all three. Par is the number of slides that broke the track, and fewer slides score more.',
  ],
  controls: {
    touch: 'Drag a tile towards a gap. A tap moves a tile that has only one way to go.',
    mouse: 'Drag a tile towards a gap. A click moves a tile that has only one way to go.',
    keyboard:
      'Arrows find a tile and Enter takes hold. Arrows then slide it, and Enter lets go. U undoes and H hints.',
  },
  levels: LEVELS.map(({ shuffles }) => `Par ${shuffles}`),
  options: {},
};
