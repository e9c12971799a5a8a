/** Where the board, the tray and the gauges sit, and where a held shape would land. */
import { at, minBy, range, type Vec, vec } from '@playloft/engine/rules';
import {
  centreOf,
  type Grid,
  gridIn,
  type Rect,
  rect,
  type StageSize,
} from '@playloft/engine/stage';
import { anchorsFor, type Board, type Piece, shapeOf, SIDE } from '../board';
import { TRAY_SIZE } from '../deal';

export interface Layout {
  grid: Grid;
  tray: Rect;
  slots: Rect[];
  /** The size of a block while it waits in the tray. */
  trayCell: number;
  stageGauge: Rect;
  streakGauge: Rect;
  /** How far above the pointer a shape is held, so that a finger does not hide it. */
  lift: number;
}

/** How far from a place, in cells, a shape is still drawn into it. */
const MAGNET_CELLS = 0.95;

function portraitLayout({ width, height }: StageSize): Omit<Layout, 'lift'> {
  const side = Math.min(width - 40, height - 210);
  const spare = height - side - 210;
  const left = (width - side) / 2;
  const top = 66 + spare * 0.4;
  const tray = rect(left - 10, top + side + 22 + spare * 0.15, side + 20, 112);
  const slotWidth = tray.width / TRAY_SIZE;
  return {
    grid: gridIn(rect(left, top, side, side), SIDE),
    tray,
    slots: range(TRAY_SIZE).map((slot) =>
      rect(tray.x + slot * slotWidth, tray.y, slotWidth, tray.height),
    ),
    trayCell: 20,
    stageGauge: rect(tray.x, top - 58, tray.width * 0.58, 40),
    streakGauge: rect(tray.x + tray.width * 0.6, top - 58, tray.width * 0.4, 40),
  };
}

function landscapeLayout({ width, height }: StageSize): Omit<Layout, 'lift'> {
  const side = Math.min(height - 52, width - 350);
  const left = (width - side) / 2;
  const top = (height - side) / 2;
  const tray = rect(left + side + 24, top - 10, 136, side + 20);
  const slotHeight = tray.height / TRAY_SIZE;
  return {
    grid: gridIn(rect(left, top, side, side), SIDE),
    tray,
    slots: range(TRAY_SIZE).map((slot) =>
      rect(tray.x, tray.y + slot * slotHeight, tray.width, slotHeight),
    ),
    trayCell: 22,
    stageGauge: rect(left - 164, top - 10, 140, 44),
    streakGauge: rect(left - 164, top + 44, 140, 44),
  };
}

export function layoutFor(size: StageSize): Layout {
  const parts = size.portrait ? portraitLayout(size) : landscapeLayout(size);
  return { ...parts, lift: size.touch ? 84 : 0 };
}

/** The bounds of a piece that lies at an anchor. */
export function footprint({ grid }: Layout, piece: Piece, anchor: number): Rect {
  const { width, height } = shapeOf(piece);
  return { ...grid.cell(anchor), width: width * grid.cellSize, height: height * grid.cellSize };
}

/** The nearest place where a piece centred on `centre` fits, if one is near enough. */
export function landingFor(
  layout: Layout,
  board: Board,
  piece: Piece,
  centre: Vec,
  reachCells = MAGNET_CELLS,
): number | undefined {
  const gapTo = (anchor: number): number =>
    vec.distance(centreOf(footprint(layout, piece, anchor)), centre);
  const near = anchorsFor(board, piece).filter(
    (anchor) => gapTo(anchor) < reachCells * layout.grid.cellSize,
  );
  return minBy(near, gapTo);
}

/** The drag that takes the piece in `slot` to an anchor. */
export function dragPath(layout: Layout, piece: Piece, slot: number, anchor: number): Vec[] {
  const { x, y } = centreOf(footprint(layout, piece, anchor));
  return [centreOf(at(layout.slots, slot)), { x, y: y + layout.lift }];
}
