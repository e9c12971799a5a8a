import { at, type Meta, range } from '@playloft/engine/rules';
import { featsNamed, looksNamed } from '../kits/puzzles/feats';
import { t } from './messages';
import type { Options } from './state';
import { LEVEL_COUNT } from './table';

export const meta: Meta<Options> = {
  slug: 'hex-stack',
  name: t('Pancake Flip'),
  categories: ['Puzzle', 'Casual'],
  tags: {
    otherNames: ['hex stack', 'hexagon sort', 'stack sort'],
    subjects: ['cooking', 'food'],
    kinds: ['sorting', 'relaxing', 'daily'],
    players: 1,
    controls: ['drag', 'tap'],
    length: 'medium',
  },
  color: '#20a0a0',
  shelf: 990,
  coins: true,
  achievements: featsNamed([t('Order Up'), t('Clean Table'), t('Flipping Marvel')]),
  description: t(
    'Put stacks of rainbow pancakes on the diner’s plates. Their tops flip over to their like next door, and ten of a flavour are served at once.',
  ),
  help: [
    t(
      'Put a stack on an empty plate. Where neighbours have the same flavour on top, it flips across, which may uncover another. Ten alike on top are served.',
    ),
    t(
      'Serve the day’s number before the table is full. A lid comes off its plate when you have served as many as it shows. Eight empty plates at the end earn three stars.',
    ),
    t(
      'Later levels add rules. A frying pan turns a stack upside down. The gold plate serves as few as six.',
    ),
  ],
  controls: {
    touch: t('Drag a stack to a plate, or tap one and then the other.'),
    mouse: t('Drag a stack to a plate, or click one and then the other.'),
    keyboard: t('The arrow keys move, and Space chooses a stack or a plate.'),
  },
  levels: range(LEVEL_COUNT).map((level) =>
    at([t('Breakfast'), t('Brunch'), t('Lunch Rush'), t('Pancake Day')], Math.floor(level / 5)),
  ),
  openLevels: true,
  dailyLevel: 10,
  options: {
    look: looksNamed(t('Table'), {
      teal: t('Peppermint'),
      coral: t('Coral'),
      indigo: t('Blueberry'),
    }),
  },
};
