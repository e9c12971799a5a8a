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

/** Long enough for any browser to have begun reading the file. */
const KEPT_MS = 60_000;

/** `name` includes its ending, and `type` is a media type such as `audio/wav`. */
export function downloadFile(name: string, type: string, bytes: Uint8Array<ArrayBuffer>): void {
  if (typeof document === 'undefined') return;
  const href = URL.createObjectURL(new Blob([bytes], { type }));
  Object.assign(document.createElement('a'), { download: name, href }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
