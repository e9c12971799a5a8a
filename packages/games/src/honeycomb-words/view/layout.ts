import { range, TAU, vec, type Vec } from '@playloft/engine/rules';
import { divide, type Rect, rect, type StageSize, xy } from '@playloft/engine/stage';

interface Layout {
  /** The middle one first, then clockwise. */
  cells: Vec[];
  /** From a cell's middle to a corner. */
  radius: number;
  entry: Vec;
  keys: Rect[];
  ranks: Rect;
  /** Where the found words show, and where they do when she asks for all of them. */
  note: Rect;
  openNote: Rect;
  jar: Vec & { scale: number };
  perch: Vec;
  finish: Rect;
}

export function combAt(middle: Vec, radius: number): Pick<Layout, 'cells' | 'radius'> {
  const ring = range(6).map((side) =>
    vec.fromAngle(((side - 1.5) * TAU) / 6, radius * Math.sqrt(3)),
  );
  return { radius, cells: [middle, ...ring.map((offset) => vec.add(middle, offset))] };
}

export function layoutFor({ width, height, portrait }: StageSize): Layout {
  if (portrait) {
    const radius = Math.min(62, (height - 240) / 5.3);
    const middle = xy(width / 2, (height + 108) / 2);
    return {
      ...combAt(middle, radius),
      entry: xy(middle.x, middle.y - radius * 2.6 - 28),
      keys: divide(rect(12, height - 56, width - 24, 48), 3, 1, 8),
      ranks: rect(8, 8, width - 16, 58),
      note: rect(8, 71, width - 16, 44),
      openNote: rect(8, 71, width - 16, height - 135),
      jar: { x: 36, y: height - 64, scale: 0.72 },
      perch: xy(width - 50, middle.y - radius * 2.3),
      finish: rect(8, 121, 76, 44),
    };
  }
  const middle = xy(width / 2 - 150, height / 2);
  const note = rect(width / 2 + 30, 80, 310, height - 210);
  return {
    ...combAt(middle, 52),
    entry: xy(middle.x, middle.y - 166),
    keys: divide(rect(middle.x - 160, height - 54, 320, 46), 3, 1, 8),
    ranks: rect(note.x, 14, note.width, 58),
    note,
    openNote: note,
    jar: { x: note.x + 70, y: height - 14, scale: 1.2 },
    perch: xy(middle.x + 128, middle.y - 122),
    finish: rect(note.x + 160, height - 84, 140, 52),
  };
}
