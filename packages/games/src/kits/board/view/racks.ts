/** A table at which each player has a rack of tiles: hers is at the foot, and the rivals are beyond. */
import { type AtTable, divide, type Rect, rect, type StageSize } from '@playloft/engine/stage';
import type { Open, Position } from '../open-match';
import type { PlateSpot } from './plates';

export interface RackLayout {
  table: Rect;
  rack: Rect;
  buttons: Rect[];
}

export function rackLayout({ width, height, portrait }: StageSize, buttons: number): RackLayout {
  if (portrait)
    return {
      table: rect(4, 76, width - 8, height - 256),
      rack: rect(4, height - 120, width - 8, 116),
      buttons: divide(rect(128, height - 172, width - 132, 46), buttons, 1, 4),
    };
  return {
    table: rect(148, 6, width - 154, height - 100),
    rack: rect(148, height - 86, width - 154, 82),
    buttons: divide(rect(8, height - 4 - 46 * buttons, 132, 46 * buttons), 1, buttons, 3),
  };
}

export function rackPlate(
  { width, height, portrait }: StageSize,
  { sides, party }: AtTable<Open<Position>>,
  side: number,
): PlateSpot {
  const place = (side + sides - party.near) % sides;
  if (!portrait) return { x: 74, y: 26 + 54 * ((place + sides - 1) % sides), scale: 0.8 };
  if (place === 0) return { x: 64, y: height - 149, scale: 0.73 };
  return { x: (width * (place - 0.5)) / (sides - 1), y: 30, scale: sides > 3 ? 0.7 : 0.95 };
}
