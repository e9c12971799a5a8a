/** What the catalogue says about Ball Collector Challenge. */
import type { Meta } from '@playloft/engine/rules';
import { LEVELS } from './levels';

export const meta: Meta = {
  slug: 'ball-collector-challenge',
  name: 'Ball Collector Challenge',
  categories: ['Casual', 'Puzzle'],
  color: '#b79bff',
  shelf: 490,
  coins: true,
  description:
    'Pull the pins in the right order and pour every ball into the cup. Colour the grey ones on the way, and keep the bombs out, in 27 glass puzzles.',
  help: [
    'A pin holds up whatever lies on it, and a slanting pin steers things sideways until it is pulled. Get four fifths of the balls into the cup to win, and all of them for three stars.',
    'Grey balls count only after a coloured ball has touched them. A bomb wrecks the balls that it meets, and the cup too. Drop it elsewhere, or on to another bomb.',
    'Every pin that you leave in place earns a bonus.',
  ],
  controls: {
    touch: 'Tap a pin to pull it.',
    mouse: 'Click a pin to pull it.',
    keyboard: 'Arrows choose a pin, and Space pulls it.',
  },
  levels: LEVELS.map(({ name }) => name),
  options: {},
};
