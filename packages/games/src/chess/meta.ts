import type { Meta } from '@playloft/engine/rules';

export type Strength = 'beginner' | 'casual' | 'club' | 'expert' | 'master';
export type Options = { opponent: Strength | 'friend'; color: 'white' | 'black' };

export const meta: Meta<Options> = {
  slug: 'chess',
  name: 'Chess',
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
  shelf: 170,
  coins: true,
  seats: { least: 2, most: 2 },
  description:
    'The whole game of chess on a warm wooden board. Play either colour against five rivals, from a rabbit who is just learning to an owl who is not, or against a friend.',
  help: [
    'Trap the other king so that it is attacked and cannot escape. Pick a piece to see where it may go. To castle, move your king two squares towards a rook.',
    'A game is drawn by stalemate, by the same position three times, by fifty moves with no capture or pawn move, by too few pieces to mate, or by agreement. The computer considers a draw from move 20, if it is not ahead.',
    'Captures score, a draw scores more, and a quick win most. Each stronger rival multiplies it all.',
  ],
  controls: {
    touch: 'Drag a piece, or tap it and then tap its square. Drag the move list to scroll it.',
    mouse: 'Drag a piece, or click it and then click its square.',
    keyboard: 'Arrows move over the board, and Enter picks and places. U undoes and H hints.',
  },
  options: {
    opponent: {
      label: 'Opponent',
      ladder: 'rival',
      default: 'beginner',
      choices: [
        { value: 'beginner', label: 'Beginner' },
        { value: 'casual', label: 'Casual' },
        { value: 'club', label: 'Club' },
        { value: 'expert', label: 'Expert' },
        { value: 'master', label: 'Master' },
        { value: 'friend', label: 'Two players', local: true },
      ],
    },
    color: {
      label: 'Your pieces',
      default: 'white',
      choices: [
        { value: 'white', label: 'White' },
        { value: 'black', label: 'Black' },
      ],
    },
  },
};
