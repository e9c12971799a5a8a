import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { t } from './messages';
import { PICTURES } from './pictures/index';

export const meta: Meta = {
  slug: 'color-by-number',
  name: t('Color by Number'),
  categories: ['Art&Design', 'Kids Games'],
  tags: {
    otherNames: ['paint by numbers', 'coloring book', 'coloring pages', 'happy color'],
    subjects: ['color', 'animal', 'number'],
    kinds: ['coloring', 'drawing', 'relaxing', 'preschool'],
    players: 1,
    controls: ['tap'],
    length: 'medium',
  },
  color: '#ff7ab8',
  shelf: 1820,
  coins: false,
  fairness: { steered: true },
  description: t(
    'Pick a paint pot, fill the patches with its number, and watch the picture come to life. Twelve pictures, from a little fish to a peacock of hundreds of patches, to finish at your own pace and save.',
  ),
  help: [
    t(
      'Choose a pot, and the patches that need it turn grey. Tap one to paint it, or start on one and drag across the rest. The ring round a pot shows how far you are, and when a colour is finished the next is chosen for you.',
    ),
    t(
      'Zoom in to see the numbers of small patches, and drag from any other patch to move about. Find takes you to a patch that is left, and costs nothing.',
    ),
    t('When the picture is done it comes alive, and you can save it as an image.'),
  ],
  controls: {
    touch: t('Tap a pot, then tap or drag over its patches. Pinch to zoom and move.'),
    mouse: t(
      'Click a pot, then click or drag over its patches. Zoom with the wheel, and drag to move.',
    ),
    keyboard: t(
      'Keys 1 to 9 choose a pot, and N the next one. Arrows choose a patch and Enter paints it. Plus and minus zoom.',
    ),
  },
  levels: PICTURES.map(({ name }) => name),
  options: {},
  achievements,
};
