/** The record of the twenty rounds: a star for a gain, a dash for no change and a cross for a loss. */
import {
  box,
  centreOf,
  divide,
  fade,
  inset,
  ORIGIN,
  type Pen,
  placed,
  rect,
  shape,
  star,
  text,
} from '@playloft/engine/stage';
import { ROUND_POINTS, ROUNDS, type State } from '../rules';
import { PALETTE } from './casino';
import type { Layout } from './layout';

function drawMark(pen: Pen, points: number): void {
  if (points > ROUND_POINTS) star(pen, ORIGIN, 8.5, PALETTE.gold);
  else if (points === ROUND_POINTS) shape(pen, 'M-5 0h10', { stroke: '#ffffff', width: 3 });
  else shape(pen, 'M-4-4l8 8m0-8l-8 8', { stroke: PALETTE.bad, width: 2.6 });
}

export function drawRecord(pen: Pen, state: State, { plaques, recordColumns }: Layout): void {
  const rows = ROUNDS / plaques.length / recordColumns;
  const cells = plaques.flatMap((plaque) => divide(inset(plaque, 4), recordColumns, rows, 2));
  cells.forEach((cell, round) => {
    const points = state.tally[round];
    const isCurrent = round === state.round - 1;
    const { x, y } = centreOf(cell);
    const fill = fade('#ffffff', 0.08);
    box(pen, cell, 4, isCurrent ? { fill, stroke: PALETTE.gold, width: 1.5 } : fill);
    if (points === undefined)
      return text(
        pen,
        String(round + 1),
        { x, y },
        { size: 11, color: isCurrent ? '#ffffff' : '#b79aa8' },
      );
    placed(pen, { x, y: y - 1.5 }, () => drawMark(pen, points));
    if (state.soundness[round])
      box(pen, rect(x - 7, cell.y + cell.height - 3.5, 14, 2.5), 1, PALETTE.good);
  });
}
