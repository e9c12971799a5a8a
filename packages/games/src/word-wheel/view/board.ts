/** The crossword. The letters of a found word fly to it from the wheel. */
import { vec, type Vec } from '@playloft/engine/rules';
import {
  centreOf,
  easeInOut,
  fade,
  gridIn,
  inset,
  ORIGIN,
  type Pen,
  placed,
  type Rect,
  rectAround,
  type Stage,
  text,
  thereAndBack,
  xy,
} from '@playloft/engine/stage';
import { boundsOf, keyOf, squaresOf } from '../crossword';
import type { Move, State } from '../rules';
import { drawSquare, INK, layoutFor } from './wheel';

export type WheelStage = Stage<State, Move>;

const LARGEST_SQUARE = 58;

export function areaFinder({ size, state }: WheelStage): (square: Vec) => Rect {
  const { board } = layoutFor(size);
  const { x, y, columns, rows } = boundsOf(state.entries);
  const room = rectAround(
    centreOf(board),
    Math.min(board.width, columns * LARGEST_SQUARE),
    board.height,
  );
  const grid = gridIn(room, columns, rows);
  return (square) => inset(grid.cell((square.y - y) * columns + square.x - x), 1.5);
}

/** The squares that are neither found nor hinted. */
export function blanksOf({ entries, found }: State, hinted: ReadonlySet<string>): Vec[] {
  const known = new Set(
    entries
      .filter(({ word }) => found.includes(word))
      .flatMap(squaresOf)
      .map(keyOf),
  );
  return entries
    .flatMap(squaresOf)
    .filter((square) => !known.has(keyOf(square)) && !hinted.has(keyOf(square)));
}

export function drawBoard(
  stage: WheelStage,
  pen: Pen,
  hinted: ReadonlySet<string>,
  accent: string,
): void {
  const { entries, found } = stage.state;
  const { centre, radius } = layoutFor(stage.size);
  const areaOf = areaFinder(stage);
  for (const square of entries.flatMap(squaresOf).filter((one) => hinted.has(keyOf(one)))) {
    text(pen, square.letter.toUpperCase(), centreOf(areaOf(square)), {
      size: areaOf(square).width * 0.62,
      color: fade(INK, 0.6),
    });
  }
  for (const entry of entries.filter(({ word }) => found.includes(word))) {
    squaresOf(entry).forEach((square, place) => {
      const area = areaOf(square);
      const flown = stage.tweens.value(`${entry.word} ${place}`, 1, {
        from: 0,
        durationMs: 340,
        delayMs: 55 * place,
        easing: easeInOut,
      });
      const spot = vec.mix(
        xy(centre.x + (place - entry.word.length / 2) * 18, centre.y - radius - 26),
        centreOf(area),
        flown,
      );
      placed(pen, { ...spot, scale: 0.55 + 0.45 * flown + 0.3 * thereAndBack(flown) }, () =>
        drawSquare(pen, rectAround(ORIGIN, area.width), square.letter, accent),
      );
    });
  }
}
