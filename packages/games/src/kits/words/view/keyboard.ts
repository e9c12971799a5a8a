/** A keyboard on the stage, for fingers, mice and gamepads. */
import { sum } from '@playloft/engine/rules';
import { inset, type Rect, rect } from '@playloft/engine/stage';

export interface KeyPlace {
  key: string;
  area: Rect;
}

/** Rows of keys, centred in an area. A key with a name, rather than a letter, is half as wide again. */
export function keysIn(area: Rect, rows: readonly (readonly string[])[]): KeyPlace[] {
  const widthOf = (key: string): number => (key.length > 1 ? 1.5 : 1);
  const spanOf = (keys: readonly string[]): number => sum(keys.map(widthOf));
  const [unit, height] = [area.width / Math.max(...rows.map(spanOf)), area.height / rows.length];
  return rows.flatMap((row, rank) =>
    row.map((key, place) => {
      const x = area.x + area.width / 2 + unit * (spanOf(row.slice(0, place)) - spanOf(row) / 2);
      return {
        key,
        area: inset(rect(x, area.y + rank * height, unit * widthOf(key), height), 1.5),
      };
    }),
  );
}
