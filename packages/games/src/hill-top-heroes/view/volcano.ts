import { range } from '@playloft/engine/rules';
import { glow, ORIGIN, type Pen, placed, type Rect, shape } from '@playloft/engine/stage';
import { drawCloud } from '../../kits/arcade/view/scenery';

export function drawVolcano(pen: Pen, area: Rect): void {
  placed(pen, { x: area.width * 0.68, y: area.height * 0.27, scale: area.height / 420 }, () => {
    glow(pen, ORIGIN, 150, '#ffb02e', 0.7);
    for (const puff of range(4))
      drawCloud(
        pen,
        { x: -22 * puff, y: -16 - 22 * puff, scale: 0.4 + 0.2 * puff, opacity: 0.6 },
        '#54304f',
      );
    shape(pen, 'M-190 190Q-60 110-26 0H26Q60 110 190 190z', '#6b2a48');
    shape(pen, 'M-26 0H26L36 30 24 22 20 62 8 24-4 44-12 20-38 40z', '#ffa83d');
  });
}
