import { box, darken, oval, type Pen, placed, rect, shape, xy } from '@playloft/engine/stage';
import { DRIVER_IDS } from '../drivers';
import { CAST } from './cast';
import { drawFace, INK } from './icons';

/** A driver in her kart, from the front. */
export function drawInKart(pen: Pen, value: string): void {
  const driver = DRIVER_IDS.find((id) => id === value) ?? 'fox';
  const { paint, trim } = CAST[driver];
  oval(pen, xy(0, 44), 46, 5, '#00000040');
  for (const side of [-1, 1]) box(pen, rect(side * 37 - 9, 18, 18, 28), 6, INK);
  box(pen, rect(-16, 4, 32, 22), 9, darken(paint, 0.3));
  placed(pen, { y: -10, scale: 0.9 }, () => drawFace(pen, driver));
  shape(pen, 'M-30 40l6-19q24-8 48 0l6 19z', paint);
  shape(pen, 'M-5 17h10l2 23h-14z', trim);
  box(pen, rect(-34, 36, 68, 8), 4, darken(paint, 0.35));
}
