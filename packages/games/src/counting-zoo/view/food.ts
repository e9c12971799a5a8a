import { range } from '@playloft/engine/rules';
import { box, disc, oval, type Pen, placed, rect, shape, xy } from '@playloft/engine/stage';
import { drawEye, INK, lit, outlined } from '../../kits/arcade/view/toon';
import type { Food } from '../zoo';

/** Each fills a square of 40. */
export const FOODS: Record<Food, (pen: Pen) => void> = {
  carrot(pen) {
    shape(pen, 'M6-8L6-20L11-14L18-19L16-11L21-7L10-4z', outlined('#4fc458', 1.6));
    shape(
      pen,
      'M-17 18Q-12 0 0-10Q14-12 13 2Q2 13-17 18zM-4 0l4 4M-9 7l3 3',
      lit(pen, '#ff8a24', 20, 1.8),
    );
  },
  fish(pen) {
    shape(
      pen,
      'M-9-2L-19-10Q-16 0-19 10L-9 2C0 18 16 10 20 0C16-10 0-18-9-2z',
      lit(pen, '#58b4f0', 20, 1.8),
    );
    drawEye(pen, xy(10, -2), 3);
  },
  apple(pen) {
    shape(pen, 'M0-9C20-20 22 12 7 18H-7C-22 12-20-20 0-9z', lit(pen, '#f5404f', 20, 1.8));
    shape(pen, 'M0-10Q2-21 13-19Q9-11 0-10z', outlined('#4fc458', 1.5));
  },
  leaf: (pen) =>
    shape(
      pen,
      'M-14 14C-22-8-2-18 17-17C18 2 8 22-14 14zM-18 18L8-8',
      lit(pen, '#4fc458', 20, 1.8),
    ),
  cheese(pen) {
    shape(pen, 'M-18 0L8-15Q17-10 18 0V15H-18zM-18 0H18', lit(pen, '#ffd23c', 20, 1.8));
    for (const hole of [xy(-9, 7), xy(8, 9), xy(5, -6)]) disc(pen, hole, 3, '#e09a1a');
  },
  melon(pen) {
    shape(pen, 'M-20-8H20A20 22 0 0 1-20-8z', outlined('#3fae54', 1.8));
    shape(pen, 'M-15.5-7H15.500A15.5 16.5 0 0 1-15.5-7z', '#ff5f74');
    for (const seed of [xy(-7, -2), xy(0, 3), xy(7, -2)]) oval(pen, seed, 1.3, 2, INK);
  },
};

export function drawBell(pen: Pen): void {
  disc(pen, xy(0, -16), 4.5, outlined('#ffc93c', 1.6));
  shape(pen, 'M-20 12C-20-22 20-22 20 12z', lit(pen, '#ffc93c', 22, 1.8));
  box(pen, rect(-24, 11, 48, 8), 4, outlined('#c9603a', 1.6));
}

/** Rows that narrow to one at the top. */
export function drawHeap(pen: Pen, food: Food, rows: number): void {
  for (const row of range(rows))
    for (const place of range(row + 1))
      placed(pen, { x: 30 * (place - row / 2), y: 26 * (row - (rows - 1) / 2) }, () =>
        FOODS[food](pen),
      );
}
