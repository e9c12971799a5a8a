import type { Pen } from './draw/shapes';
import type { Size } from './geometry';

/** Paints a picture of `size` pixels, and hands it to the player as a PNG file. */
export function downloadPicture(name: string, size: Size, paint: (pen: Pen) => void): void {
  // The conformance suite presses every button, and has no page.
  if (typeof document === 'undefined') return;
  const canvas = Object.assign(document.createElement('canvas'), size);
  const pen = canvas.getContext('2d');
  if (!pen) return;
  paint(pen);
  const link = { download: `${name}.png`, href: canvas.toDataURL() };
  Object.assign(document.createElement('a'), link).click();
}
