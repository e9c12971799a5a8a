import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { t } from './messages';

export type Options = { draw: 'one' | 'three' };

export const meta: Meta<Options> = {
  slug: 'klondike-solitaire',
  aliases: ['solitaire'],
  name: t('Klondike Solitaire'),
  categories: ['Card Games'],
  tags: {
    otherNames: ['solitaire', 'patience', 'classic solitaire'],
    subjects: ['cards'],
    kinds: ['solitaire', 'classic', 'relaxing'],
    players: 1,
    controls: ['tap', 'drag'],
    length: 'medium',
  },
  color: '#12854f',
  shelf: 130,
  coins: true,
  description: t(
    'The classic patience, with large clear cards and a deal that can always be won. Draw one or three, tap a card to send it on its way, and watch the deck leap when you win.',
  ),
  help: [
    t(
      'Build each suit from ace to king on the four piles at the top. In the columns, cards go down in rank and alternate red and black. Only a king may fill a gap.',
    ),
    t(
      'Tap the stock for new cards, as often as you like. Once every column is face up and the stock is used, the game finishes by itself.',
    ),
    t(
      'Fewer moves score more, and drawing three is worth double. In a run that earns coins, a move that shows a new card cannot be undone.',
    ),
  ],
  controls: {
    touch: t('Tap a card to move it to its best place, or drag it.'),
    mouse: t('Click a card to move it to its best place, or drag it.'),
    keyboard: t(
      'Arrows choose a card. Enter lifts it, and Enter again places it. N turns the stock, U undoes and H hints.',
    ),
  },
  dailyLevel: 1,
  statistics: true,
  comforts: ['otherHand', 'largePrint'],
  options: {
    draw: {
      label: t('Draw'),
      default: 'one',
      choices: [
        { value: 'one', label: t('One card') },
        { value: 'three', label: t('Three cards') },
      ],
    },
  },
  achievements,
};
