/** The board lies along the stage: across it when wide, and upright on a phone, with her pits on the left. */
import { type Vec, vec } from '@playloft/engine/rules';
import { centreOf, type Rect, rectAround, type StageSize, xy } from '@playloft/engine/stage';
import { HOLLOWS, isStore, sideOf } from '../sowing';

export interface Layout {
  board: Rect;
  /** Of a pit. */
  radius: number;
  hollow(this: void, hollow: number): Rect;
  /** Where a hollow's count is written. */
  label(hollow: number): Vec;
}

export function layoutFor({ width, height, portrait }: StageSize, near: number): Layout {
  const room = portrait
    ? { x: 0, y: 62, width, height: height - 66 }
    : { x: 0, y: 66, width, height: height - 76 };
  const pitch = portrait ? room.height / 8.35 : Math.min((width - 24) / 8.35, room.height / 3.4);
  const middle = centreOf(room);
  const place = (along: number, across: number): Vec =>
    vec.add(middle, vec.scale(portrait ? xy(-across, along) : xy(along, across), pitch));
  const sized = (centre: Vec, along: number, across: number): Rect =>
    portrait
      ? rectAround(centre, across * pitch, along * pitch)
      : rectAround(centre, along * pitch, across * pitch);
  const gap = portrait ? 1.1 : 0.62;
  const breadth = portrait ? 1.7 : 0.94;

  function spotOf(hollow: number, across: number): Vec {
    const turned = (hollow + 7 * near) % HOLLOWS;
    const way = sideOf(turned) === 0 ? 1 : -1;
    return place(way * ((turned % 7) - 2.5), way * across);
  }

  return {
    board: sized(middle, 8.3, 2 * gap + breadth + (portrait ? 1.5 : 1.06)),
    radius: pitch * (portrait ? 0.55 : 0.46),
    hollow: (hollow) =>
      isStore(hollow)
        ? sized(spotOf(hollow, 0), 0.94, 2 * gap + breadth)
        : sized(spotOf(hollow, gap), 0.94, breadth),
    label: (hollow) => spotOf(hollow, gap + (portrait ? 1.18 : 0.73)),
  };
}
