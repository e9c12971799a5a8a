/** The big buttons of the children's games, and where they go. None is under 64 pixels. */
import { at, clamp } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  divide,
  drawSlab,
  inset,
  ORIGIN,
  type Pen,
  placed,
  type Rect,
  rect,
  rectAround,
  shape,
  type StageSize,
  type Target,
  xy,
} from '@playloft/engine/stage';
import { lit } from '../../arcade/view/toon';

export interface Tool {
  id: string;
  label: string;
  /** Paints round the origin, in a square of about 50. */
  draw(this: void, pen: Pen): void;
  choose(this: void): void;
  isOn?: boolean;
  color?: string;
}

export type PlacedTool = Tool & Target;

export interface Room {
  /** A square. */
  canvas: Rect;
  bar: Rect[];
  shelves: Rect[][];
}

const TOOL_SIDE = 68;
const LEAST_PIXELS = 64;
const BAR_TOOLS = 5;
const GUTTER = 12;

export const SIGNS = {
  gallery: 'M-14-14h10v10h-10zM4-14h10v10h-10zM-14 4h10v10h-10zM4 4h10v10h-10z',
  undo: 'M-6-15l-9 8 9 8M-14-7H4a10 10 0 0 1 0 21H-4',
  save: 'M0-15V5M-8-2l8 8 8-8M-15 7v8h30v-8',
  add: 'M0-14V14M-14 0H14',
  bin: 'M-14-9H14M-5-9v-6H5v6M-10-9l2 24H8l2-24M-3-2v10M3-2v10',
  close: 'M-11-11L11 11M11-11L-11 11',
  next: 'M-14 0H14M3-12L15 0 3 12',
  more: 'M-13 0a1 1 0 1 0 0-.1M-1 0a1 1 0 1 0 0-.1M11 0a1 1 0 1 0 0-.1',
  play: 'M-8-13L14 0-8 13z',
  pause: 'M-7-12V12M7-12V12',
  again: 'M12-6A13 13 0 1 0 13 4M14-16v11H3',
  dice: 'M-14-14h28v28h-28zM-6-6h.1M6 6h.1M0 0h.1',
};

export function signTool(
  sign: keyof typeof SIGNS,
  label: string,
  color: string,
  choose: () => void,
): Tool {
  return {
    id: sign,
    label,
    color,
    choose,
    draw: (pen) => shape(pen, SIGNS[sign], { stroke: '#ffffff', width: 4.5 }),
  };
}

export function paintTool(color: string, label: string, isOn: boolean, choose: () => void): Tool {
  function draw(pen: Pen): void {
    shape(
      pen,
      'M-2-22C10-26 12-16 20-13C28-6 20 2 22 10C20 22 8 18 0 22C-12 25-12 16-20 12C-27 4-20-2-21-10C-19-21-9-17-2-22z',
      lit(pen, color, 46, 1.4),
    );
    shape(pen, 'M-13-6Q-12-13-4-14', { stroke: '#ffffffa0', width: 3.4 });
  }
  return { id: `paint ${color}`, label, isOn, choose, draw };
}

/** A tool grows where the stage is drawn small, for as long as three fit one above another. */
export function toolSideOn({ height, unit }: StageSize): number {
  return clamp(Math.ceil(LEAST_PIXELS / unit), TOOL_SIDE, Math.floor((height - 4) / 3));
}

/** As many places as fit in an area. */
export function placesIn(area: Rect, side: number): Rect[] {
  return divide(
    area,
    Math.max(1, Math.floor(area.width / side)),
    Math.max(1, Math.floor(area.height / side)),
    0,
  );
}

function uprightRoom(size: StageSize, counts: readonly number[], most: number): Room {
  const { width, height } = size;
  const tool = toolSideOn(size);
  const rows = (counts[1] ?? 0) > 0 || most > 5 ? 2 : 1;
  const foot = rect(4, height - rows * tool - 2, width - 8, rows * tool);
  const side = Math.min(width - 16, foot.y - tool - 12);
  return {
    canvas: rectAround(xy(width / 2, (tool + 2 + foot.y) / 2), side),
    bar: divide(rect(4, 2, width - 8, tool), BAR_TOOLS, 1, 0),
    shelves: divide(foot, 1, Math.max(1, counts.length), 0).map((area, shelf) =>
      // A short shelf has wider tools.
      at(counts, shelf) <= 5 ? divide(area, at(counts, shelf), 1, 0) : placesIn(area, tool),
    ),
  };
}

function wideRoom(size: StageSize, counts: readonly number[], most: number): Room {
  const { width, height } = size;
  const [first = 0, second = 0] = counts;
  const tool = toolSideOn(size);
  const block = (x: number, across: number, down: number): Rect[] =>
    divide(rect(x, (height - down * tool) / 2, across * tool, down * tool), across, down, 0);
  const mostRows = Math.floor((height - 4) / tool);
  const barColumns = Math.ceil(BAR_TOOLS / mostRows);
  const columns = second > 0 || most > 6 ? 3 : Math.max(1, Math.ceil(most / mostRows));
  // A short shelf stands level with the middle of the bar.
  const rows = columns < 3 ? Math.max(1, Math.ceil(most / columns)) : mostRows;
  const toolsWidth = (barColumns + columns) * tool + 2 * GUTTER;
  const side = Math.min(height - 24, width - toolsWidth - 4);
  const left = (width - side - toolsWidth) / 2;
  const canvas = rect(left + barColumns * tool + GUTTER, (height - side) / 2, side, side);
  const places = block(canvas.x + side + GUTTER, columns, rows);
  const split = second > 0 ? Math.min(2, Math.ceil(first / columns)) * columns : places.length;
  const skipped = second > 0 ? 0 : columns * Math.max(0, Math.floor((rows - first / columns) / 2));
  return {
    canvas,
    bar: block(left, barColumns, Math.ceil(BAR_TOOLS / barColumns)),
    shelves: [places.slice(skipped, split), places.slice(split)],
  };
}

/** `counts` are the numbers of tools on each shelf, of which there are two at most. Room is kept for `most` on the first. */
export function roomFor(size: StageSize, counts: readonly number[], most = counts[0] ?? 0): Room {
  return (size.portrait ? uprightRoom : wideRoom)(size, counts, most);
}

export function setOut(tools: readonly Tool[], places: readonly Rect[]): PlacedTool[] {
  return tools.slice(0, places.length).map((tool, place) => ({ ...tool, area: at(places, place) }));
}

export function drawTool(
  pen: Pen,
  { area, color = '#fffaf2', isOn, draw }: PlacedTool,
  swell: number,
): void {
  placed(pen, { ...centreOf(area), scale: swell }, () => {
    const slab = inset(rectAround(ORIGIN, area.width, area.height), 2);
    drawSlab(pen, slab, isOn ? '#ffd84d' : color, 16);
    if (isOn) box(pen, inset(slab, 1), 15, { stroke: '#5a3410', width: 3 });
    placed(pen, { y: -2, scale: Math.min(area.width, area.height) / TOOL_SIDE }, () => draw(pen));
  });
}
