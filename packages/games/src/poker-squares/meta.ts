import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { t } from './messages';
import { TABLES } from './tables';

export const meta: Meta = {
  slug: 'poker-squares',
  name: t('Poker Squares'),
  categories: ['Casino', 'Card Games'],
  tags: {
    otherNames: ['poker solitaire', 'poker patience'],
    subjects: ['cards', 'poker'],
    kinds: ['solitaire', 'strategy'],
    players: 1,
    controls: ['tap'],
    length: 'quick',
  },
  color: '#0c7f86',
  shelf: 1900,
  coins: false,
  description: t(
    'Place 25 cards, one at a time, to make ten poker hands at once: five across and five down. A quiet game of odds with no stakes, at twenty tables with house rules of their own.',
  ),
  help: [
    t(
      'Put each card on any empty square. It stays there. Every row and every column scores as a poker hand, in any order: from 2 points for a pair to 100 for a royal flush. An ace may be high or low in a straight.',
    ),
    t(
      'An empty square shows what the card in hand would gain there at once. A line that could still be a flush shows its suit.',
    ),
    t(
      'A good plan is to collect a suit in each column and matching ranks in each row. Reach the table’s goal to win. Each 50 points more is another star.',
    ),
    t(
      'Later tables let you pass cards, score the diagonals, use a short pack, start with cards down, or make each card touch another.',
    ),
  ],
  controls: {
    touch: t('Tap a square, or drag the card to it.'),
    mouse: t('Click a square, or drag the card to it.'),
    keyboard: t('Arrows choose a square, and Enter places the card. H hints.'),
  },
  levels: TABLES.map(({ name }) => name),
  dailyLevel: 1,
  options: {},
  achievements,
};
