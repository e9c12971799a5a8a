import { TICKS_PER_SECOND } from '@playloft/engine/rules';
import { formatNumber } from '@playloft/engine/words';

/** Such as 1:07.25. */
export function clockOf(ticks: number): string {
  const hundredths = Math.floor((Math.max(0, ticks) * 100) / TICKS_PER_SECOND);
  const seconds = formatNumber((hundredths % 6000) / 100, 2).padStart(5, '0');
  return `${Math.floor(hundredths / 6000)}:${seconds}`;
}
