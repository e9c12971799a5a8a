/** The field on the stage. In landscape its rows and columns swap, so that it fills the screen. */
import { at, vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  darken,
  divide,
  drawSlab,
  easeBack,
  gridIn,
  inset,
  type Pen,
  placed,
  rect,
  type Rect,
  rectAround,
  shape,
  type Stage,
  type StageSize,
  xy,
} from '@playloft/engine/stage';
import { MINE } from '../field';
import { FIELDS, type Move, type State } from '../rules';
import { drawCount, drawFlag, drawMine, drawTurf, PALETTE, SQUARE } from './art';

export type MineStage = Stage<State, Move>;

export interface Meadow {
  area: Rect;
  squareSize: number;
  areaOf(this: void, square: number): Rect;
  squareAt(point: Vec): number | undefined;
  /** The mines left, the clock and the flag button. */
  panels: Rect[];
}

export function meadowFor(
  { width, height, portrait }: StageSize,
  size: State['size'],
  isSwapped = false,
): Meadow {
  const { columns, rows } = FIELDS[size];
  const grid = portrait
    ? gridIn(rect(8, 62, width - 16, height - 72), columns, rows)
    : gridIn(rect(128, 12, width - 142, height - 24), rows, columns);
  const panels = portrait
    ? divide(rectAround(xy(width / 2, 29), 330, 44), 3, 1, 10)
    : divide(rectAround(xy(grid.area.x - 66, height / 2), 100, 160), 1, 3, 12);
  return {
    area: grid.area,
    squareSize: grid.cellSize,
    areaOf: (square) =>
      grid.cell(portrait ? square : (square % columns) * rows + Math.floor(square / columns)),
    squareAt(point) {
      const index = grid.indexAt(point);
      return index === undefined || portrait
        ? index
        : (index % rows) * columns + Math.floor(index / rows);
    },
    panels: portrait && isSwapped ? panels.toReversed() : panels,
  };
}

export function drawSoil(pen: Pen, meadow: Meadow, { counts, columns }: State): void {
  drawSlab(pen, { ...inset(meadow.area, -5), height: meadow.area.height + 13 }, PALETTE.fence, 10);
  for (const square of counts.keys())
    box(
      pen,
      meadow.areaOf(square),
      0,
      darken(PALETTE.soil, ((square + Math.floor(square / columns)) % 2) * 0.06),
    );
}

/** Turf lifts in a ripple from `lastDug`, and at the end the mines show in the same way. */
export function drawSquares(
  stage: MineStage,
  pen: Pen,
  meadow: Meadow,
  lastDug: number,
  pressed: number | undefined,
): void {
  const { state, tweens } = stage;
  const origin = centreOf(meadow.areaOf(lastDug));
  state.counts.forEach((count, square) => {
    const centre = centreOf(meadow.areaOf(square));
    const delayMs =
      (vec.distance(centre, origin) / meadow.squareSize) * (state.phase === 'lost' ? 90 : 35);
    const stamp = (name: string, scale: number, paint: (sprite: Pen) => void): void => {
      if (scale > 0.01)
        placed(pen, { ...centre, scale: (scale * meadow.squareSize) / SQUARE.width }, () =>
          stage.cached(pen, name, SQUARE, paint),
        );
    };
    const bare =
      at(state.open, square) || (state.phase === 'lost' && count === MINE && !state.flags[square]);
    const covered = tweens.value(`turf ${square}`, bare ? 0 : square === pressed ? 0.86 : 1, {
      delayMs: bare ? delayMs : 0,
    });
    const flagged = at(state.flags, square) || (state.phase === 'won' && count === MINE);
    const kind =
      ((square + Math.floor(square / state.columns)) % 2) +
      2 * at([0, 2, 0, 0, 3, 0, 2], (square * 5) % 7);
    if (state.open[square] && count === MINE) box(pen, meadow.areaOf(square), 4, PALETTE.flag);
    if (bare && count > 0)
      stamp(
        `count ${count}`,
        1,
        count === MINE
          ? drawMine
          : (sprite) => drawCount(sprite, count, stage.prefers('largePrint')),
      );
    stamp(`turf ${kind}`, covered, (sprite) => drawTurf(sprite, kind));
    if (flagged)
      stamp('flag', tweens.value(`flag ${square}`, 1, { from: 0, easing: easeBack }), drawFlag);
    if (flagged && state.phase === 'lost' && count !== MINE)
      stamp('wrong', 1, (sprite) =>
        shape(sprite, 'M-12-12l24 24m0-24l-24 24', { stroke: '#2b2350', width: 4 }),
      );
  });
}
