import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { LEVELS } from './levels';
import { t } from './messages';

export const meta: Meta = {
  slug: 'gem-cascade',
  name: t('Gem Cascade'),
  categories: ['Puzzle', 'Casual'],
  tags: {
    otherNames: ['candy crush', 'bejeweled', 'jewel swap'],
    subjects: ['jewel', 'color'],
    kinds: ['match 3', 'relaxing'],
    players: 1,
    controls: ['swipe'],
    length: 'quick',
  },
  color: '#7a2ee0',
  shelf: 30,
  coins: true,
  fairness: { retries: true },
  description: t(
    'Swap jewels, line up three and set off glittering chains. Twenty-four levels of frost, crates and odd-shaped caves, with beams, bombs and prisms to combine.',
  ),
  help: [
    t(
      'Swap two neighbours to line up three or more. Meet the goals before your moves run out. Frost melts when a gem on it is matched, and a crate breaks when a match is made beside it.',
    ),
    t(
      'Four in a line make a beam, an L or a T makes a bomb, and five make a prism, which clears a whole colour. Swap two special gems together for something bigger.',
    ),
    t('Chains score more at every step, and so does each move that you have to spare.'),
  ],
  controls: {
    touch: t('Swipe a gem towards its neighbour, or tap one and then the other.'),
    mouse: t('Drag a gem towards its neighbour, or click one and then the other.'),
    keyboard: t('Arrows choose a gem. Enter lifts it, and an arrow swaps it. H hints.'),
  },
  levels: LEVELS.map(({ name }) => name),
  options: {},
  achievements,
};
