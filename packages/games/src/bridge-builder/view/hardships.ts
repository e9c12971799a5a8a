/** The weather over a river, and a line on what it does. */
import type { Pen, StageSize } from '@playloft/engine/stage';
import { drawGusts, drawRain, drawSnow } from '../../kits/sports/view/weather';
import { t } from '../messages';
import type { Hardship } from '../state';

export const HARDSHIP_NEWS: Record<Hardship, string> = {
  timber: t('There is no steel to be had here'),
  gale: t('The gale pushes hardest on a tall frame'),
  snow: t('Snow weighs on every joint'),
  quake: t('The ground shakes every joint'),
};

export function drawHardship(
  pen: Pen,
  size: StageSize,
  hardship: Hardship | null,
  timeMs: number,
): void {
  if (hardship === 'snow') drawSnow(pen, size, timeMs);
  if (hardship !== 'gale') return;
  drawRain(pen, size, timeMs);
  drawGusts(pen, size, timeMs, 0.5);
}
