import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { t } from './messages';

export type Options = { suits: 'one' | 'two' | 'four' };

export const meta: Meta<Options> = {
  slug: 'spider-solitaire',
  name: t('Spider Solitaire'),
  categories: ['Card Games'],
  tags: {
    otherNames: ['spider patience'],
    subjects: ['cards'],
    kinds: ['solitaire', 'classic'],
    players: 1,
    controls: ['tap', 'drag'],
    length: 'long',
  },
  color: '#5b2ea6',
  shelf: 1680,
  coins: true,
  description: t(
    'Untangle two decks across ten columns, and weave eight runs from king to ace. Relax with one suit, think with two, or take on all four.',
  ),
  help: [
    t(
      'Any card may lie on one that is one rank higher, but only a run in a single suit moves together. Any card or run may fill a gap. A full run from king to ace leaves the table: clear eight to win.',
    ),
    t(
      'When you are stuck, tap the stock to deal a card on every column. No column may be empty then. Not every deal can be won.',
    ),
    t(
      'Two suits are worth double, and four suits four times. In a run that earns coins, a move that shows a new card cannot be undone.',
    ),
  ],
  controls: {
    touch: t('Tap a card to move it to its best place, or drag it.'),
    mouse: t('Click a card to move it to its best place, or drag it.'),
    keyboard: t(
      'Arrows choose a card. Enter lifts it, and Enter again places it. N deals, U undoes and H hints.',
    ),
  },
  dailyLevel: 1,
  statistics: true,
  comforts: ['otherHand', 'largePrint'],
  options: {
    suits: {
      label: t('Suits'),
      ladder: 'challenge',
      default: 'one',
      choices: [
        { value: 'one', label: t('One') },
        { value: 'two', label: t('Two') },
        { value: 'four', label: t('Four') },
      ],
    },
  },
  achievements,
};
