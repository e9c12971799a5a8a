import type { Meta } from '@playloft/engine/rules';
import { DUEL_OPTIONS, type DuelOptions } from '../kits/duel/seating';
import { achievements } from './achievements';
import { t } from './messages';
import type { Code } from './position';

export type Options = DuelOptions & { code: 'english' | Code; play: 'game' | 'short' | 'long' };

export const meta: Meta<Options> = {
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
  shelf: 1790,
  coins: true,
  seats: { least: 2, most: 2, options: ['code'] },
  description: t(
    'Checkers by the fireside, by the English, Russian or international rules. Play three computer rivals or a friend, or solve eighty puzzles.',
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
    t(
      'In the Russian and international games, men also capture backwards and kings fly along a diagonal. The Russian game crowns a man in mid-capture, and is drawn after 15 quiet moves. The international one has a larger board, demands the longest capture, and is drawn after 25.',
    ),
  ],
  controls: {
    touch: t('Drag a piece, or tap it and then tap where it lands.'),
    mouse: t('Drag a piece, or click it and then click where it lands.'),
    keyboard: t('Arrows move over the board, and Enter picks and places. U undoes and H hints.'),
  },
  statistics: true,
  options: {
    play: {
      label: t('Game or puzzles'),
      default: 'game',
      choices: [
        { value: 'game', label: t('A game') },
        { value: 'short', label: t('Short puzzles') },
        { value: 'long', label: t('Long puzzles') },
      ],
    },
    code: {
      label: t('Rules'),
      default: 'english',
      choices: [
        { value: 'english', label: t('English') },
        { value: 'russian', label: t('Russian') },
        { value: 'international', label: t('International') },
      ],
    },
    ...DUEL_OPTIONS,
  },
  achievements,
};
