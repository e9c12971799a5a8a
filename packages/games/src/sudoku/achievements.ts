import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './rules';

export const achievements: Achievements<Cue> = [
  { id: 'nine-by-nine', name: t('Nine by Nine'), description: t('Solve a puzzle.'), won: true },
  {
    id: 'last-piece',
    name: t('Last Piece'),
    description: t('Finish a row, a column and a box with one digit, three times in a puzzle.'),
    cue: { kind: 'written', finished: { length: 3 } },
    times: 3,
  },
  {
    id: 'in-ink',
    name: t('In Ink'),
    description: t('Solve a medium puzzle without a mistake.'),
    without: { kind: 'written', isRight: false },
    won: true,
    options: { grade: 'medium' },
  },
  {
    id: 'all-in-the-head',
    name: t('All in the Head'),
    description: t('Solve a hard puzzle without notes or the eraser.'),
    without: { kind: 'pencilled' },
    won: true,
    options: { grade: 'hard' },
  },
  {
    id: 'x-wing-pilot',
    name: t('X-Wing Pilot'),
    description: t('Solve an expert puzzle without a mistake.'),
    without: { kind: 'written', isRight: false },
    won: true,
    options: { grade: 'expert' },
  },
];
