import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { t } from './messages';

export type Strength = 'beginner' | 'casual' | 'club' | 'expert' | 'master' | 'champion';
export type Options = {
  opponent: Strength | 'friend';
  color: 'white' | 'black';
  clock: 'none' | 'blitz' | 'rapid' | 'long';
  play: 'game' | 'mate-1' | 'mate-2' | 'mate-3';
};

export const meta: Meta<Options> = {
  slug: 'chess',
  name: t('Chess'),
  categories: ['Board'],
  tags: {
    otherNames: [
      'checkmate',
      'ajedrez',
      'échecs',
      'schach',
      'xadrez',
      'шахматы',
      'شطرنج',
      'शतरंज',
      '国际象棋',
      'チェス',
    ],
    subjects: [],
    kinds: ['strategy', 'classic', 'turn-based'],
    players: 2,
    controls: ['tap', 'drag'],
    length: 'long',
  },
  color: '#1f3c88',
  shelf: 150,
  coins: true,
  seats: { least: 2, most: 2, options: [] },
  description: t(
    'The whole game of chess on a warm wooden board. Play either colour against six rivals or a friend, with or without a clock. Review each game, and solve 200 puzzles.',
  ),
  help: [
    t(
      'Trap the other king so that it is attacked and cannot escape. Pick a piece to see where it may go. To castle, move your king two squares towards a rook.',
    ),
    t(
      'A game is drawn by stalemate, by the same position three times, by fifty moves with no capture or pawn move, by too few pieces to mate, or by agreement. The computer considers a draw from move 20, if it is not ahead.',
    ),
    t(
      'Captures score, a draw scores more, and a quick win most. Each stronger rival multiplies it all.',
    ),
    t(
      'After a game, Review marks the blunders and shows what was better. It copies the game as PGN, and reads one that you paste. Puzzles come in tens, and three misses end the set.',
    ),
  ],
  controls: {
    touch: t('Drag a piece, or tap it and then tap its square. Drag the move list to scroll it.'),
    mouse: t('Drag a piece, or click it and then click its square.'),
    keyboard: t('Arrows move over the board, and Enter picks and places. U undoes and H hints.'),
  },
  statistics: true,
  options: {
    play: {
      label: t('Game or puzzles'),
      default: 'game',
      choices: [
        { value: 'game', label: t('A game') },
        { value: 'mate-1', label: t('Mate in {moves}', { moves: 1 }) },
        { value: 'mate-2', label: t('Mate in {moves}', { moves: 2 }) },
        { value: 'mate-3', label: t('Mate in {moves}', { moves: 3 }) },
      ],
    },
    opponent: {
      label: t('Opponent'),
      ladder: 'rival',
      default: 'beginner',
      choices: [
        { value: 'beginner', label: t('Beginner') },
        { value: 'casual', label: t('Casual') },
        { value: 'club', label: t('Club') },
        { value: 'expert', label: t('Expert') },
        { value: 'master', label: t('Master') },
        { value: 'champion', label: t('Champion') },
        { value: 'friend', label: t('Two players'), local: true },
      ],
    },
    color: {
      label: t('Your pieces'),
      default: 'white',
      choices: [
        { value: 'white', label: t('White') },
        { value: 'black', label: t('Black') },
      ],
    },
    clock: {
      label: t('Clock'),
      default: 'none',
      choices: [
        { value: 'none', label: t('No clock') },
        { value: 'blitz', label: t('3 min + 2 s') },
        { value: 'rapid', label: t('10 min') },
        { value: 'long', label: t('15 min + 10 s') },
      ],
    },
  },
  achievements,
};
