import type { Meta } from '@playloft/engine/rules';
import { DUEL_OPTIONS, type DuelOptions } from '../kits/duel/seating';
import { achievements } from './achievements';
import { t } from './messages';

export const meta: Meta<DuelOptions> = {
  slug: 'four-in-a-row',
  name: t('Four in a Row'),
  categories: ['Board', 'Kids Games'],
  tags: {
    otherNames: ['connect 4', 'four in a line', 'four up', 'captain’s mistress'],
    subjects: [],
    kinds: ['strategy', 'classic', 'family', 'turn-based'],
    players: 2,
    controls: ['tap'],
    length: 'quick',
  },
  color: '#27b0e8',
  shelf: 1720,
  coins: true,
  seats: { least: 2, most: 2, options: [] },
  description: t(
    'Drop your discs and line up four, across, up or slantwise, before your rival does. Three computer rivals, or a friend on the same screen.',
  ),
  help: [
    t(
      'Take turns to drop a disc into a column. It falls to the lowest free hole. The first to have four in a straight line wins, and a full board is a draw.',
    ),
    t(
      'The middle column joins the most lines. Try to make two threats at once. Quick wins and stronger rivals score more.',
    ),
  ],
  controls: {
    touch: t('Tap a column, or slide along the board and let go.'),
    mouse: t('Click a column.'),
    keyboard: t(
      'Left and Right choose a column and Enter drops, or press 1 to 7. U undoes and H hints.',
    ),
  },
  statistics: true,
  options: DUEL_OPTIONS,
  achievements,
};
