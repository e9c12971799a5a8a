import type { Meta } from '@playloft/engine/rules';

export const GRADES = ['easy', 'medium', 'hard', 'expert'] as const;
export type Grade = (typeof GRADES)[number];
export type Options = { grade: Grade };

export const meta: Meta<Options> = {
  slug: 'sudoku',
  name: 'Sudoku',
  categories: ['Maths', 'Puzzle'],
  tags: {
    otherNames: ['number place', 'su doku', '数独', 'судоку'],
    subjects: ['number'],
    kinds: ['logic', 'classic', 'relaxing'],
    players: 1,
    controls: ['tap', 'typing'],
    length: 'long',
  },
  color: '#3d7bf0',
  shelf: 260,
  coins: true,
  description:
    'Sudoku with one solution and no guessing, in four grades. Pencil notes tidy themselves, and a hint explains the next step rather than just giving it away.',
  help: [
    'Fill the grid so that every row, column and box holds 1 to 9 once. A wrong digit is struck through, and takes a fifth off the bonus for finishing.',
    'Easy needs only a look at where a digit fits. Medium needs digits locked into a line or box. Hard needs pairs and triples, and Expert an X-wing or an XY-wing. Harder grades score more.',
    'Switch on Notes to pencil in candidates, or let Fill write them all.',
  ],
  controls: {
    touch: 'Tap a square and then a digit.',
    mouse: 'Click a square and then a digit.',
    keyboard:
      'Arrows choose a square and 1 to 9 write in it. Backspace erases, N switches notes, U undoes and H hints.',
  },
  options: {
    grade: {
      label: 'Grade',
      ladder: 'challenge',
      default: 'easy',
      choices: [
        { value: 'easy', label: 'Easy' },
        { value: 'medium', label: 'Medium' },
        { value: 'hard', label: 'Hard' },
        { value: 'expert', label: 'Expert' },
      ],
    },
  },
};
