import { at, range, type Vec, vec } from '@playloft/engine/rules';
import {
  centreOf,
  divide,
  type Rect,
  rect,
  rectAround,
  type StageSize,
  xy,
} from '@playloft/engine/stage';

interface Layout {
  /** The lit sign, and the hats that stand on a shelf beside it. */
  sign: Vec;
  hats: Vec[];
  /** Where the boards of the stage begin. */
  floor: number;
  operations: Rect[];
  again: Rect;
  par: Vec;
}

export function layoutFor({ width, height, portrait }: StageSize): Layout {
  const middle = width / 2;
  const keys = portrait
    ? rect(12, height - 116, width - 24, 56)
    : rectAround(xy(middle, height - 38), 340, 56);
  const again = portrait
    ? rect(12, height - 53, 170, 46)
    : rect(keys.x + keys.width + 14, keys.y + 4, 150, 48);
  const shelf = portrait ? 104 + (height - 514) / 6 : 128;
  const aside = portrait ? [-146, -88, 88, 146] : [-190, -112, 112, 190];
  return {
    sign: xy(middle, shelf - 42),
    hats: aside.map((x) => xy(middle + x, shelf)),
    floor: keys.y - 16,
    operations: divide(keys, 4, 1, 8),
    again,
    par: xy(portrait ? width - 84 : keys.x - 84, centreOf(again).y),
  };
}

/** The cards that are left close up, in two rows on a phone. */
export function cardSpots(size: StageSize, count: number): Vec[] {
  const { hats, floor } = layoutFor(size);
  const middle = xy(size.width / 2, (at(hats, 0).y + 8 + floor) / 2);
  const across = size.portrait ? 2 : 4;
  const rows = Math.ceil(count / across);
  return range(count).map((card) => {
    const row = Math.floor(card / across);
    const inRow = Math.min(across, count - across * row);
    return vec.add(
      middle,
      xy(128 * ((card % across) - (inRow - 1) / 2), 133 * (row - (rows - 1) / 2)),
    );
  });
}
