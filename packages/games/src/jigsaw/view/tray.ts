/** The tray holds the pieces that are not yet on the mat, a page at a time. */
import { at } from '@playloft/engine/rules';
import {
  box,
  divide,
  downward,
  inset,
  type Pen,
  type Rect,
  rect,
  shifted,
  type Stage,
  type StageSize,
} from '@playloft/engine/stage';
import type { Move } from '../rules';
import { isEdge, type State } from '../state';

export interface Room {
  window: Rect;
  tray: Rect;
  wells: Rect[];
  keys: Rect;
}

export function roomFor({ width, height, portrait }: StageSize): Room {
  if (portrait) {
    const top = Math.min(width, height - 176);
    const tray = rect(6, top + 50, width - 12, height - top - 56);
    const wells = divide(inset(tray, 4), 5, Math.max(1, Math.round(tray.height / 70)), 0);
    return { window: rect(0, 0, width, top), tray, wells, keys: rect(6, top + 2, width - 12, 44) };
  }
  const tray = rect(width - 282, 58, 274, height - 66);
  const keys = rect(tray.x, 8, tray.width, 44);
  return {
    window: rect(0, 0, tray.x - 6, height),
    tray,
    wells: divide(inset(tray, 6), 3, 4, 0),
    keys,
  };
}

export function drawTray(pen: Pen, tray: Rect): void {
  box(pen, shifted(tray, 1, 4), 14, '#3a1c0860');
  box(pen, tray, 14, {
    fill: downward(pen, tray, ['#e9d3ae', '#fbefd6', '#fbefd6']),
    stroke: '#c9503c',
    width: 5,
  });
}

export interface Tray {
  /** The pieces in sight, each in its well. */
  shown(): { piece: number; area: Rect }[];
  turnTo(piece: number): void;
  turn(by: number): void;
  edgesOnly: boolean;
}

export function createTray(stage: Stage<State, Move>): Tray {
  let page = 0;
  const size = (): number => roomFor(stage.size).wells.length;
  const pages = (): number => Math.max(1, Math.ceil(held().length / size()));

  function held(): number[] {
    const { state } = stage;
    const all = state.pieces.flatMap(({ offset }, piece) => (offset ? [] : [piece]));
    const edges = all.filter((piece) => isEdge(state, at(state.pieces, piece)));
    return tray.edgesOnly && edges.length > 0 ? edges : all;
  }

  const tray: Tray = {
    edgesOnly: false,
    shown() {
      const { wells } = roomFor(stage.size);
      const first = Math.min(page, pages() - 1) * wells.length;
      return held()
        .slice(first, first + wells.length)
        .map((piece, well) => ({ piece, area: at(wells, well) }));
    },
    turnTo: (piece) => void (page = Math.max(0, Math.floor(held().indexOf(piece) / size()))),
    turn: (by) => void (page = (Math.min(page, pages() - 1) + by + pages()) % pages()),
  };
  return tray;
}
