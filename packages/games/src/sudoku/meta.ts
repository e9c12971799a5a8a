import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { t } from './messages';

export const GRADES = ['easy', 'medium', 'hard', 'expert'] as const;
export type Grade = (typeof GRADES)[number];
export const GRADE_NAMES: Record<Grade, string> = {
  easy: t('Easy'),
  medium: t('Medium'),
  hard: t('Hard'),
  expert: t('Expert'),
};
export type Options = { grade: Grade };

export const meta: Meta<Options> = {
  slug: 'sudoku',
  name: t('Sudoku'),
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
  shelf: 1540,
  coins: true,
  description: t(
    'Sudoku with one solution and no guessing, in four grades. Pencil notes tidy themselves, and a hint explains the next step rather than just giving it away.',
  ),
  help: [
    t(
      'Fill the grid so that every row, column and box holds 1 to 9 once. A wrong digit is struck through, and takes a fifth off the bonus for finishing.',
    ),
    t(
      'Easy needs only a look at where a digit fits. Medium needs digits locked into a line or box. Hard needs pairs and triples, and Expert an X-wing or an XY-wing. Harder grades score more.',
    ),
    t('Switch on Notes to pencil in candidates, or let Fill write them all.'),
  ],
  controls: {
    touch: t('Tap a square and then a digit.'),
    mouse: t('Click a square and then a digit.'),
    keyboard: t(
      'Arrows choose a square and 1 to 9 write in it. Backspace erases, N switches notes, U undoes and H hints.',
    ),
  },
  dailyLevel: 1,
  statistics: true,
  comforts: ['otherHand', 'largePrint'],
  options: {
    grade: {
      label: t('Grade'),
      ladder: 'challenge',
      default: 'easy',
      choices: GRADES.map((value) => ({ value, label: GRADE_NAMES[value] })),
    },
  },
  achievements,
};
