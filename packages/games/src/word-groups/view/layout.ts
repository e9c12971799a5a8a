import type { Vec } from '@playloft/engine/rules';
import { divide, type Rect, rect, type StageSize, xy } from '@playloft/engine/stage';

interface Layout {
  /** The four washing lines, and the places on them. */
  lines: Rect[];
  places: Rect[];
  buttons: Rect[];
  raccoon: Vec & { scale: number };
  bubbles: Vec;
}

export function layoutFor({ width, height, portrait }: StageSize): Layout {
  const tall = Math.min(380, height - (portrait ? 190 : 36));
  const yard = portrait
    ? rect(9, 16 + (height - 190 - tall) / 2, width - 18, tall)
    : rect(width / 2 - 345, 22, 470, tall);
  const lines = divide(yard, 1, 4, 14);
  const places = lines.flatMap((line) => divide(line, 4, 1, 5));
  if (portrait)
    return {
      lines,
      places,
      buttons: divide(rect(10, height - 56, width - 20, 48), 4, 1, 6),
      raccoon: { x: width * 0.27, y: height - 62, scale: 0.95 },
      bubbles: xy(width * 0.72, height - 88),
    };
  const x = width / 2 + 245;
  return {
    lines,
    places,
    buttons: divide(rect(x - 100, 24, 200, 116), 2, 2, 6),
    raccoon: { x, y: height - 14, scale: 1.35 },
    bubbles: xy(x, height - 200),
  };
}
