import type { Meta } from '@playloft/engine/rules';

export type Options = { suits: 'one' | 'two' | 'four' };

export const meta: Meta<Options> = {
  slug: 'spider-solitaire',
  name: 'Spider Solitaire',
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
  shelf: 340,
  coins: true,
  description:
    'Untangle two decks across ten columns, and weave eight runs from king to ace. Relax with one suit, think with two, or take on all four.',
  help: [
    'Any card may lie on one that is one rank higher, but only a run in a single suit moves together. Any card or run may fill a gap. A full run from king to ace leaves the table: clear eight to win.',
    'When you are stuck, tap the stock to deal a card on every column. No column may be empty then. Not every deal can be won.',
    'Two suits are worth double, and four suits four times. In a run that earns coins, a move that shows a new card cannot be undone.',
  ],
  controls: {
    touch: 'Tap a card to move it to its best place, or drag it.',
    mouse: 'Click a card to move it to its best place, or drag it.',
    keyboard:
      'Arrows choose a card. Enter lifts it, and Enter again places it. N deals, U undoes and H hints.',
  },
  options: {
    suits: {
      label: 'Suits',
      ladder: 'challenge',
      default: 'one',
      choices: [
        { value: 'one', label: 'One' },
        { value: 'two', label: 'Two' },
        { value: 'four', label: 'Four' },
      ],
    },
  },
};
