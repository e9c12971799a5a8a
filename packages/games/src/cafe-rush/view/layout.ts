import { at } from '@playloft/engine/rules';
import { divide, type Rect, rect, type Stage, type StageSize } from '@playloft/engine/stage';
import type { Station } from '../kitchen';
import type { Move } from '../rules';
import type { State } from '../state';

export type DinerStage = Stage<State, Move>;

interface Layout {
  counterY: number;
  seats: Rect[];
  stations: Record<Station, Rect[]>;
}

export function layoutFor({ width, height, portrait }: StageSize, seats: number): Layout {
  const counterY = height * (portrait ? 0.47 : 0.57);
  const wide = Math.min(width, 660);
  const kitchen = rect((width - wide) / 2 + 6, counterY + 22, wide - 12, height - counterY - 28);
  const cells = portrait ? divide(kitchen, 4, 3, 6) : divide(kitchen, 6, 2, 6);
  const pick = (...indexes: number[]): Rect[] => indexes.map((index) => at(cells, index));
  const stations = portrait
    ? {
        plate: pick(0, 1, 2),
        drink: pick(3),
        topping: pick(4, 5, 6),
        bin: pick(7),
        pan: pick(8, 10, 9, 11),
      }
    : {
        plate: pick(2, 3, 4),
        drink: pick(5),
        topping: pick(8, 9, 10),
        bin: pick(11),
        pan: pick(0, 1, 6, 7),
      };
  return {
    counterY,
    seats: divide(rect((width - wide) / 2, 40, wide, counterY - 40), seats, 1, 0),
    stations: { ...stations, bell: [rect(width - 52, 0, 50, 46)] },
  };
}
