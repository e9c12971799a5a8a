/** What the logic puzzles' pages have in common. */
import { t } from '../messages';
import type { Grade } from './logic';

export const HOW_IT_IS_SCORED = t(
  'Every puzzle has one solution, which needs no guess, and a level is a new puzzle each time. Going back to change an answer costs a little. The puzzle of the day is under Levels.',
);

export function levelNameOf({ size, hardest }: Grade): string {
  return hardest === 'direct'
    ? t('Plain {size}×{size}', { size })
    : t('Tricky {size}×{size}', { size });
}
