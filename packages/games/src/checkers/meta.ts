import type { Meta } from '@playloft/engine/rules';
import { DUEL_OPTIONS, type DuelOptions } from '../kits/duel/seating';
import { achievements } from './achievements';
import { t } from './messages';

export const meta: Meta<DuelOptions> = {
  slug: 'checkers',
  aliases: ['draughts'],
  name: t('Checkers'),
  categories: ['Board'],
  tags: {
    otherNames: ['draughts', 'drafts', 'chequers', 'damas', 'dames', 'шашки'],
    subjects: [],
    kinds: ['strategy', 'classic', 'turn-based'],
    players: 2,
    controls: ['tap', 'drag'],
    length: 'medium',
  },
  color: '#b3402a',
  shelf: 420,
  coins: true,
  seats: { least: 2, most: 2, options: [] },
  description: t(
    'English checkers by the fireside: forced captures, multiple jumps and kings. Play three computer rivals, or a friend on the same screen.',
  ),
  help: [
    t(
      'Pieces move one square diagonally forward, and capture by jumping. If you can capture you must, and a piece goes on jumping while it can. You may choose between captures.',
    ),
    t(
      'A piece that reaches the far row is crowned, which ends its move. A king moves and captures backwards too. You win when your rival has no move left.',
    ),
    t(
      'The game is drawn when a position stands for the third time, or after forty moves each with no capture and only kings moving.',
    ),
  ],
  controls: {
    touch: t('Drag a piece, or tap it and then tap where it lands.'),
    mouse: t('Drag a piece, or click it and then click where it lands.'),
    keyboard: t('Arrows move over the board, and Enter picks and places. U undoes and H hints.'),
  },
  options: DUEL_OPTIONS,
  achievements,
};
