import { range } from '@playloft/engine/rules';
import { clipped, type Pen, type Rect } from '@playloft/engine/stage';
import { drawCloud } from '../../kits/arcade/view/scenery';

const RISE_TICKS = 520;

/** A bank of smoke that rises through a well, again and again. */
export function drawSmoke(pen: Pen, well: Rect, clock: number): void {
  const rise = (clock % RISE_TICKS) / RISE_TICKS;
  const y = well.y + well.height * (1.15 - 1.3 * rise);
  clipped(pen, well, 8, () => {
    for (const puff of range(3)) {
      const spot = {
        x: well.x + (well.width * (puff + 0.5)) / 3,
        y: y + 14 * Math.sin(clock / 40 + 2 * puff),
      };
      drawCloud(pen, { ...spot, scale: well.width / 130, opacity: 0.94 }, '#8f86ad');
    }
  });
}
