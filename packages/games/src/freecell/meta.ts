import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { t } from './messages';

export const meta: Meta = {
  slug: 'freecell',
  name: t('FreeCell'),
  categories: ['Card Games'],
  tags: {
    otherNames: ['free cell'],
    subjects: ['cards'],
    kinds: ['solitaire', 'logic', 'classic'],
    players: 1,
    controls: ['tap', 'drag'],
    length: 'medium',
  },
  color: '#1763b8',
  shelf: 1780,
  coins: true,
  description: t(
    'Every card is face up and nearly every deal can be won, if you plan ahead. Play the 32,000 classic numbered deals, and move whole runs at once.',
  ),
  help: [
    t(
      'Build each suit from ace to king at the top right. In the columns, cards go down in rank and alternate red and black. Each of the four cells holds one card, and any card may fill a gap.',
    ),
    t(
      'A run moves at once when there is room to move it card by card: one card more than there are free cells, doubled for each empty column. Cards that are no longer needed go home by themselves.',
    ),
    t(
      'Fewer moves score more. Before your first move you may pick a deal by its number, for half the points. Only deal 11982 cannot be won.',
    ),
  ],
  controls: {
    touch: t('Tap a card to move it to its best place, or drag it.'),
    mouse: t('Click a card to move it to its best place, or drag it.'),
    keyboard: t(
      'Arrows choose a card. Enter lifts it, and Enter again places it. U undoes and H hints.',
    ),
  },
  dailyLevel: 1,
  statistics: true,
  comforts: ['otherHand', 'largePrint'],
  options: {},
  achievements,
};
