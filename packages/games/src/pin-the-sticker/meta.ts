import type { Meta } from '@playloft/engine/rules';
import { SCENE_NAMES } from './scenes';

export const meta: Meta = {
  slug: 'pin-the-sticker',
  name: 'Pin the Sticker',
  categories: ['Kids Games', 'Art&Design'],
  tags: {
    otherNames: ['sticker book', 'shadow match', 'shape sorter'],
    subjects: ['sticker', 'animal'],
    kinds: ['preschool', 'matching', 'decorating', 'relaxing'],
    players: 1,
    controls: ['drag'],
    length: 'quick',
  },
  color: '#ffb3d1',
  shelf: 330,
  coins: false,
  description:
    'Match smiling stickers to their shadows in eight pictures, then decorate each one however you like. Made for small hands, with no reading, no clock and no way to lose.',
  help: [
    'Move each sticker onto the shadow of the same shape. A sticker in the wrong place just hops back, and a hand shows the way to anyone who is stuck.',
    'Once the picture is whole, add as many as forty more stickers wherever you like. Move them about, or drag them back to the tray. The green tick finishes the picture.',
  ],
  controls: {
    touch: 'Drag a sticker, or tap it and then tap its place.',
    mouse: 'Drag a sticker, or click it and then click its place.',
    keyboard: 'Arrows and Enter pick a sticker, and then its place. Backspace puts it back.',
  },
  levels: SCENE_NAMES,
  options: {},
};
