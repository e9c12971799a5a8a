/** Where each tile lies on the stage. */
import { at, range, vec, type Vec } from '@playloft/engine/rules';
import { centreOf, type Rect, rect, rectAround, type StageSize, xy } from '@playloft/engine/stage';
import { LAYOUTS, type Slot } from '../layouts';
import { FACE, THICKNESS } from './faces';

export interface Table {
  scale: number;
  areaOf(this: void, slot: number): Rect;
  /** The slots from the farthest to the nearest, so that each tile hides the right sides. */
  order: number[];
  status: Vec;
  button: Rect;
}

export function tableFor({ width, height, portrait }: StageSize, level: number): Table {
  const { slots } = at(LAYOUTS, level - 1);
  const room = portrait
    ? rect(3, 10, width - 6, height - 74)
    : rect(140, 6, width - 280, height - 12);
  const [columns, rows] = [
    2 * Math.max(...slots.map(({ x }) => x)) + 1,
    2 * Math.max(...slots.map(({ y }) => y)) + 1,
  ];
  const scale = Math.min(
    room.width / (columns * FACE.width + 18),
    room.height / (rows * FACE.height + 18),
  );
  const middle = centreOf(room);
  const depthOf = ({ x, y, layer }: Slot): number => 100 * layer + x + y;
  return {
    scale,
    areaOf(slot) {
      const { x, y, layer } = at(slots, slot);
      const offset = xy(
        x * FACE.width - (layer - 0.5) * THICKNESS,
        y * FACE.height - (layer - 0.5) * THICKNESS,
      );
      return rectAround(
        vec.add(middle, vec.scale(offset, scale)),
        FACE.width * scale,
        FACE.height * scale,
      );
    },
    order: range(slots.length).sort((a, b) => depthOf(at(slots, a)) - depthOf(at(slots, b))),
    status: portrait ? xy(76, height - 32) : xy(76, height / 2),
    button: rectAround(
      portrait ? xy(width - 74, height - 32) : xy(width - 74, height / 2),
      116,
      44,
    ),
  };
}
