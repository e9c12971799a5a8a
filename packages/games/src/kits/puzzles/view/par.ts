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

/** In the top right corner. */
export function drawPar(pen: Pen, { width }: Size, { moves, par }: Effort): void {
  chip(pen, t('Moves {moves} / {par}', { moves, par }), xy(width - 66, 22), {
    size: 15,
    maxWidth: 124,
  });
}
