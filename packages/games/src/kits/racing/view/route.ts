/** How far along a course she is, as a line that ends in a flag. */
import { clamp, range, type Vec } from '@playloft/engine/rules';
import { box, disc, line, type Pen, type Rect, rect, xy } from '@playloft/engine/stage';

export const INK = '#1d1838';
export const PLATE = '#1d1838b8';

export interface Traveller {
  /** From 0 to 1. */
  share: number;
  color: string;
}

export function drawPlate(pen: Pen, area: Rect): void {
  box(pen, area, Math.min(14, area.height / 2), PLATE);
}

/** The last of `travellers` is the player. */
export function drawRoute(pen: Pen, area: Rect, travellers: readonly Traveller[]): void {
  const spotAt = (share: number): Vec =>
    xy(area.x + 14 + (area.width - 46) * clamp(share, 0, 1), area.y + area.height / 2);
  const end = spotAt(1);
  drawPlate(pen, area);
  line(pen, [spotAt(0), end], '#ffffff45', 5);
  for (const cell of range(12)) {
    const [column, row] = [cell % 4, Math.floor(cell / 4)];
    const square = rect(end.x + 8 + 4 * column, end.y - 6 + 4 * row, 4, 4);
    box(pen, square, 0, (column + row) % 2 ? '#55507a' : '#ffffff');
  }
  for (const { share, color } of travellers.slice(-1))
    line(pen, [spotAt(0), spotAt(share)], color, 5);
  travellers.forEach(({ share, color }, index) => {
    const radius = index === travellers.length - 1 ? 7 : 5;
    disc(pen, spotAt(share), radius, { fill: color, stroke: '#ffffff', width: 2 });
  });
}
