/** What the catalogue says about Ball Collector Challenge. */
import type { Meta } from '@playloft/engine/rules';
import { LEVELS } from './levels/index';

export const meta: Meta = {
  slug: 'ball-collector-challenge',
  name: 'Ball Collector Challenge',
  categories: ['Casual', 'Puzzle'],
  tags: {
    otherNames: ['pull the pin', 'pin pull', 'how to loot'],
    subjects: ['ball', 'bomb'],
    kinds: ['physics', 'logic'],
    players: 1,
    controls: ['tap'],
    length: 'quick',
  },
  color: '#ffb3dc',
  shelf: 490,
  coins: true,
  fairness: { designed: true },
  description:
    'Pull the pins in the right order and pour every ball into the cup. Thirty glass puzzles in five worlds, with bombs, multiplying gates, keys, dyes and portals.',
  help: [
    'A pin holds up whatever lies on it. A pink ring swings its flap to the other tube, once only. Fill every cup to the mark on its gauge to win, and to the top for three stars.',
    'Grey balls count only after a coloured ball or a dye has coloured them. A red or a blue cup takes only its own colour.',
    'A bomb wrecks the balls that it meets, and the cup too. Feed it to a drain, drop it on another bomb, or use it to clear a rock.',
    'Gates double or triple the balls that pass. A key that reaches the keyhole opens the padlock. What falls into an orange portal comes out of the blue one.',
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
