import type { Achievements, Meta } from '@playloft/engine/rules';
import { LEVELS } from './levels';
import { t } from './messages';
import type { Cue, Options } from './rules';

const achievements: Achievements<Cue> = [
  { id: 'first-steps', name: t('First Steps'), description: t('Clear a layout.'), won: true },
  {
    id: 'nimble',
    name: t('Nimble'),
    description: t('Play a streak of ten.'),
    cue: { kind: 'played', streak: 10 },
  },
  {
    id: 'light-pack',
    name: t('Travelling Light'),
    description: t('Clear a layout with twenty cards to spare.'),
    cue: { kind: 'cleared', spare: { atLeast: 20 } },
  },
  {
    id: 'rockfall',
    name: t('Rockfall'),
    description: t('Take five cards with one blast.'),
    cue: { kind: 'played', count: { atLeast: 5 } },
  },
  {
    id: 'mountain-king',
    name: t('Goat of the Mountain'),
    description: t('Clear the Fire Peaks.'),
    won: true,
    leastLevel: LEVELS.length,
  },
];

export const meta: Meta<Options> = {
  slug: 'tripeaks-solitaire',
  name: t('TriPeaks Trail'),
  categories: ['Card Games', 'Casual'],
  tags: {
    otherNames: ['tripeaks', 'tri peaks solitaire', 'three peaks', 'golf solitaire', 'patience'],
    subjects: ['cards'],
    kinds: ['solitaire', 'relaxing'],
    players: 1,
    controls: ['tap'],
    length: 'quick',
  },
  color: '#2f9e5b',
  shelf: 960,
  coins: true,
  description: t(
    'One up or one down, for as long as you can keep it going. Lead Clover the goat through forty layouts in eight lands, past locks, ice, climbing cards and blasts. Every deal can be won.',
  ),
  help: [
    t(
      'Play any uncovered card that is one higher or one lower than the card on the pile. Suits do not matter, and a king and an ace are neighbours. When nothing fits, draw from the stock. Clear the layout before the stock runs out.',
    ),
    t(
      'Cards played without a draw are a streak. The first scores 10, the second 20, and so on up to 100. Every fifth adds a card to the stock.',
    ),
    t(
      'A gem is worth 100, and a rucksack adds two cards to the stock. A star goes on anything, and anything goes on it. Locks open once the key has been played.',
    ),
    t(
      'Ice thaws only during a streak of two or more. A card with an arrow climbs one rank each time that you draw. A blast takes every other open card with it.',
    ),
    t(
      'Clearing a layout adds 20 for each of its cards and 40 for each left in the stock. A win earns a star, five spare cards another, and a streak of six a third. Moves can be undone only in a run that earns no coins.',
    ),
  ],
  controls: {
    touch: t('Tap a card to play it. Tap the stock to draw.'),
    mouse: t('Click a card to play it. Click the stock to draw.'),
    keyboard: t(
      'Arrows choose a card and Enter plays it. N draws the next card, and H gives a hint.',
    ),
  },
  levels: LEVELS.map(([name]) => name),
  dailyLevel: 8,
  statistics: true,
  comforts: ['largePrint'],
  options: {
    wraps: {
      label: t('King and ace'),
      default: 'yes',
      choices: [
        { value: 'yes', label: t('Neighbours') },
        { value: 'no', label: t('Apart') },
      ],
    },
  },
  achievements,
};
