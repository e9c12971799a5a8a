import type { Meta } from '@playloft/engine/rules';
import { PICTURES } from './pictures';

export const meta: Meta = {
  slug: 'color-by-number',
  name: 'Color by Number',
  categories: ['Art&Design', 'Kids Games'],
  color: '#ff7ab8',
  shelf: 440,
  coins: false,
  description:
    'Pick a paint pot, tap the patches with its number, and watch a picture come to life. Twelve pictures to zoom into, finish at your own pace and save.',
  help: [
    'Choose a pot, and the patches that need it turn grey. Tap each one to paint it. When a colour is finished, the next is chosen for you.',
    'Zoom in for small patches, and drag to move about. When the picture is done you can save it as an image.',
  ],
  controls: {
    touch: 'Tap a pot and then its patches. Pinch to zoom and drag to move.',
    mouse: 'Click a pot and then its patches. Zoom with the buttons, and drag to move.',
    keyboard:
      'Keys 1 to 9 choose a pot. Arrows choose a patch and Enter paints it. Plus and minus zoom.',
  },
  levels: PICTURES.map(({ name }) => name),
  options: {},
};
