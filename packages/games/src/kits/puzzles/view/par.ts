import type { Vec } from '@playloft/engine/rules';
import { chip, formatScore, type Pen, type Size, type Summary, xy } from '@playloft/engine/stage';
import { t } from '../../messages';
import { type Effort, starsFor } from '../par';

export function parSummary(title: string, effort: Effort): Summary {
  return {
    title,
    stars: starsFor(effort),
    facts: [
      [t('Moves'), formatScore(effort.moves)],
      [t('Par'), formatScore(effort.par)],
    ],
  };
}

/** In the top right corner, unless it is given a place. */
export function drawPar(
  pen: Pen,
  { width }: Size,
  { moves, par }: Effort,
  centre: Vec = xy(width - 66, 22),
): void {
  // With no space to break at, a long translation shrinks.
  const words = t('Moves {moves} / {par}', { moves, par }).replaceAll(' ', '\u00a0');
  chip(pen, words, centre, { size: 15, maxWidth: 124 });
}
