/** The title over a cover that is a photograph: across the top of a square, and at the left when wide. */
import { headline, type Pen, type Size, textWidth, xy } from '@playloft/engine/stage';

export function drawBilling(
  pen: Pen,
  { width, height }: Size,
  title: readonly (readonly [words: string, color: string])[],
  edge: string,
): void {
  const isWide = width > height;
  const [room, largest] = isWide ? [460, 160] : [540, title.length > 1 ? 104 : 124];
  let y = isWide ? 70 : 18;
  for (const [words, color] of title) {
    const size = Math.min(
      largest,
      (100 * room) / textWidth(pen, words, { size: 100, weight: 700 }),
    );
    headline(pen, words, xy(isWide ? 275 : width / 2, y + 0.46 * size), {
      size,
      color,
      edge,
      angle: -0.05,
    });
    y += 0.9 * size;
  }
}
