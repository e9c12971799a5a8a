/** Stars, and gifts in their bubbles, around the origin. */
import { disc, glow, ORIGIN, type Pen, placed, shape, star } from '@playloft/engine/stage';
import { drawHeart } from '../../kits/gauges/view/gauges';
import { lit, outlined } from '../../kits/arcade/view/toon';
import type { Prize } from '../things';

const GOLD = '#ffd21f';

const ICONS: Record<Prize, (pen: Pen) => void> = {
  star: (pen) => star(pen, ORIGIN, 18, lit(pen, GOLD, 18, 1.8)),
  boot: (pen) =>
    shape(
      pen,
      'M-18-17Q-9-10-2-16Q4-3 20 2Q25 6 21 11H-19zM-14 11v5h4v-5M10 11v5h4v-5',
      lit(pen, GOLD, 18, 1.6),
    ),
  magnet(pen) {
    shape(
      pen,
      'M-17 16V-2A17 17 0 0 1 17-2V16H6V-2A6 6 0 0 0-6-2V16z',
      lit(pen, '#ff4d5e', 20, 1.6),
    );
    shape(pen, 'M-17 8H-6v9H-17zM6 8H17v9H6z', outlined('#eef4ff', 1.4));
  },
  rocket: (pen) =>
    placed(pen, { angle: 0.6 }, () => {
      shape(pen, 'M-5 12L0 26 5 12z', '#ffb02e');
      shape(pen, 'M-7 0L-15 16 0 10 15 16 7 0z', outlined('#ff4d5e', 1.4));
      shape(pen, 'M0-23Q14-8 7 13H-7Q-14-8 0-23z', lit(pen, '#f4f8ff', 22, 1.5));
      disc(pen, { x: 0, y: -5 }, 4.2, outlined('#2f9df5', 1.4));
    }),
  heart: (pen) => placed(pen, { scale: 2 }, () => drawHeart(pen)),
};

export function drawPrize(pen: Pen, prize: Prize): void {
  if (prize !== 'star') {
    glow(pen, ORIGIN, 48, '#fff3b0', 0.9);
    disc(pen, ORIGIN, 29, { fill: '#3a2a9cd0', stroke: '#ffffff', width: 2.5 });
  }
  ICONS[prize](pen);
}
