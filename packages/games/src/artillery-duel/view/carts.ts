import { box, darken, disc, type Pen, placed, rect, shape, star, xy } from '@playloft/engine/stage';
import { lit, outlined } from '../../kits/arcade/view/toon';
import { type Animal, drawPortrait, type Mood } from '../../kits/rivals/view/portrait';
import type { Build } from '../state';

const PAINTS: Record<Build, string> = {
  barrow: '#2f8df5',
  tractor: '#2fae52',
  haywain: '#e8b53a',
  vane: '#8a5ff0',
  punt: '#1fb8b0',
};
export const RIVAL_PAINT = '#ee4b5e';

export function paintOf(value: string): string {
  return Object.entries(PAINTS).find(([build]) => build === value)?.[1] ?? PAINTS.barrow;
}

/** It stands on the origin, facing +x. `barrel` is the angle of its cannon from straight up. */
export function drawCart(
  pen: Pen,
  paint: string,
  animal: Animal,
  mood: Mood,
  barrel: number,
): void {
  placed(pen, { x: -14, y: -39, scale: 0.72 }, () => drawPortrait(pen, animal, mood));
  placed(pen, { x: 4, y: -20, angle: barrel }, () => {
    shape(pen, 'M-8 2Q0 12 8 2L6-26H-6z', lit(pen, '#5f6a8f', 26, 1.5));
    box(pen, rect(-8.5, -31, 17, 6), 2.5, outlined('#ffc928', 1.5));
  });
  shape(pen, 'M-29-25H24L19-8H-25z', lit(pen, paint, 34, 1.6, xy(0, -16)));
  shape(pen, 'M-27-19H22M-26-13H20', { stroke: darken(paint, 0.3), width: 1 });
  for (const x of [-15, 12]) {
    disc(pen, xy(x, -8), 8, { fill: '#f0cf96', stroke: '#5a3418', width: 2.6 });
    star(pen, xy(x, -8), 7, '#8a5528', { points: 6, waist: 0.2 });
  }
}

/** A champion's plates, over her cart. */
export function drawArmour(pen: Pen): void {
  shape(pen, 'M-31-27H27L21-13H-28z', lit(pen, '#aab4cc', 34, 1.6, xy(0, -20)));
  for (const x of [-22, -10, 10, 18]) disc(pen, xy(x, -20), 1.6, '#4a4f6a');
  star(pen, xy(0, -20), 6, '#ffc928');
}

export function drawCartPortrait(pen: Pen, value: string): void {
  placed(pen, { x: 3, y: 42, scale: 1.45 }, () =>
    drawCart(pen, paintOf(value), 'rabbit', 'happy', 0.8),
  );
}
