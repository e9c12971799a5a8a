/** The grid, in ink on paper. */
import { at, range, vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  darken,
  disc,
  easeBack,
  fade,
  type Grid,
  inset,
  lighten,
  line,
  ORIGIN,
  type Pen,
  placed,
  type Placement,
  radial,
  rect,
  type Rect,
  rectAround,
  shifted,
  type Stage,
  text,
  xy,
} from '@playloft/engine/stage';
import { boxOf, CELLS, columnOf, digitsIn, PEERS, rowOf } from '../grid';
import { isRight, type Move, type State } from '../rules';
import type { Step } from '../solver';

export type SudokuStage = Stage<State, Move>;

export const PALETTE = {
  desk: '#2b55c7',
  paper: '#fffdf7',
  shade: '#f1ecdf',
  ink: '#1e2550',
  pen: '#2563eb',
  wrong: '#e0244a',
  mark: '#ffd23f',
};

export function drawDesk(pen: Pen, area: Rect): void {
  box(
    pen,
    area,
    0,
    radial(pen, centreOf(area), Math.max(area.width, area.height) * 0.75, [
      lighten(PALETTE.desk, 0.2),
      darken(PALETTE.desk, 0.45),
    ]),
  );
  const step = Math.min(area.width, area.height) / 14;
  for (const index of range(Math.ceil(Math.max(area.width, area.height) / step))) {
    box(pen, rect(area.x + index * step, area.y, 1, area.height), 0, fade('#ffffff', 0.06));
    box(pen, rect(area.x, area.y + index * step, area.width, 1), 0, fade('#ffffff', 0.06));
  }
}

export function drawPaper(pen: Pen, grid: Grid): void {
  const { area, cellSize } = grid;
  box(pen, shifted(inset(area, -4), 2, 5), 10, fade('#0a0618', 0.35));
  box(pen, inset(area, -3.5), 8, PALETTE.ink);
  box(pen, area, 5, PALETTE.paper);
  for (const cell of CELLS.filter((one) => boxOf(one) % 2 === 1))
    box(pen, grid.cell(cell), 0, PALETTE.shade);
  for (const index of range(8).map((one) => one + 1)) {
    const [width, color] = index % 3 === 0 ? [2, PALETTE.ink] : [0.8, fade(PALETTE.ink, 0.25)];
    box(pen, rect(area.x + index * cellSize - width / 2, area.y, width, area.height), 0, color);
    box(pen, rect(area.x, area.y + index * cellSize - width / 2, area.width, width), 0, color);
  }
}

export function drawHighlights(
  { state, tweens }: SudokuStage,
  pen: Pen,
  grid: Grid,
  selected: number | undefined,
  step: Step | undefined,
): void {
  if (selected === undefined) return;
  const digit = at(state.digits, selected);
  for (const cell of step ? step.unit : at(PEERS, selected))
    box(pen, grid.cell(cell), 0, step ? fade('#3ddc97', 0.3) : fade(PALETTE.pen, 0.1));
  for (const cell of CELLS.filter((one) => digit !== 0 && state.digits[one] === digit))
    box(pen, inset(grid.cell(cell), 2), 7, fade(PALETTE.pen, 0.27));
  for (const cell of step?.because ?? [])
    disc(pen, grid.centre(cell), grid.cellSize * 0.44, { stroke: '#f07c1b', width: 2.5 });
  const cursor = rectAround(
    tweens.point('cursor', grid.centre(selected), { durationMs: 110 }),
    grid.cellSize - 2,
  );
  box(pen, cursor, 7, { fill: fade(PALETTE.mark, 0.6), stroke: '#e9a400', width: 2 });
}

export function drawDigits(stage: SudokuStage, pen: Pen, grid: Grid): void {
  const { state, tweens } = stage;
  const isLarge = stage.prefers('largePrint');
  const stamp = (digit: number, color: string, placement: Placement): void =>
    placed(pen, placement, () =>
      stage.cached(pen, `${digit}${color}`, rectAround(ORIGIN, 30), (sprite) =>
        text(sprite, String(digit), ORIGIN, {
          size: 27,
          color,
          weight: (color === PALETTE.ink ? 600 : 500) + (isLarge ? 100 : 0),
        }),
      ),
    );
  const scale = grid.cellSize / (isLarge ? 29 : 40);
  state.digits.forEach((digit, cell) => {
    const centre = grid.centre(cell);
    if (digit === 0) {
      for (const note of digitsIn(at(state.notes, cell))) {
        const offset = xy(((note - 1) % 3) - 1, Math.floor((note - 1) / 3) - 1);
        stamp(note, '#4d5680', {
          ...vec.add(centre, vec.scale(offset, grid.cellSize * 0.29)),
          scale: scale * (isLarge ? 0.38 : 0.43),
        });
      }
      return;
    }
    const grown = tweens.value(`digit ${cell} ${digit}`, 1, {
      from: 0,
      easing: easeBack,
      delayMs: state.givens[cell] ? 25 * (rowOf(cell) + columnOf(cell)) : 0,
    });
    stamp(
      digit,
      state.givens[cell] ? PALETTE.ink : isRight(state, cell) ? PALETTE.pen : PALETTE.wrong,
      { ...centre, scale: scale * grown },
    );
    if (!isRight(state, cell))
      line(pen, [vec.add(centre, xy(-11, 11)), vec.add(centre, xy(11, -11))], PALETTE.wrong, 2);
  });
}
