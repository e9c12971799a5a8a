/** How far inside the glass each point lies, sampled once, so that a ball meets any wall in one look. */
import { at, clamp, type Vec } from '@playloft/engine/rules';
import { crossingsOf } from './forms';
import { type Glass, PEG_RADIUS, ROOM, TUBE_RADIUS } from './glass';

export type Field = Float32Array;

const STEP = 3;
const MARGIN = 30;
const COLUMNS = Math.ceil((ROOM.width + 2 * MARGIN) / STEP);
const ROWS = Math.ceil((ROOM.floor + 2 * MARGIN) / STEP);
/** Depths are true only this near to a wall, which is further than any ball reaches. */
const REACH = 20;

const lineOf = (place: number, lines: number): number =>
  clamp(Math.floor((place + MARGIN) / STEP), 0, lines - 2);

/** Visits the samples within `reach` of a segment, and some more, with their distance from it. */
function sweep(
  from: Vec,
  to: Vec,
  reach: number,
  visit: (sample: number, gap: number) => void,
): void {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const squared = dx * dx + dy * dy || 1;
  const left = lineOf(Math.min(from.x, to.x) - reach, COLUMNS);
  const right = lineOf(Math.max(from.x, to.x) + reach, COLUMNS) + 1;
  const bottom = lineOf(Math.max(from.y, to.y) + reach, ROWS) + 1;
  for (let row = lineOf(Math.min(from.y, to.y) - reach, ROWS); row <= bottom; row += 1) {
    for (let column = left; column <= right; column += 1) {
      const x = column * STEP - MARGIN - from.x;
      const y = row * STEP - MARGIN - from.y;
      const share = clamp((x * dx + y * dy) / squared, 0, 1);
      const offX = x - dx * share;
      const offY = y - dy * share;
      visit(row * COLUMNS + column, Math.sqrt(offX * offX + offY * offY));
    }
  }
}

function addJar(field: Field, outline: readonly Vec[]): void {
  const gaps = new Float32Array(field.length).fill(REACH);
  outline.forEach((from, index) =>
    sweep(from, at(outline, (index + 1) % outline.length), REACH, (sample, gap) => {
      if (gap < (gaps[sample] ?? 0)) gaps[sample] = gap;
    }),
  );
  for (let row = 0; row < ROWS; row += 1) {
    const crossings = crossingsOf(outline, row * STEP - MARGIN);
    let crossed = 0;
    for (let column = 0; column < COLUMNS; column += 1) {
      while (crossed < crossings.length && at(crossings, crossed) < column * STEP - MARGIN)
        crossed += 1;
      const sample = row * COLUMNS + column;
      const depth = (gaps[sample] ?? 0) * (crossed % 2 === 1 ? 1 : -1);
      if (depth > (field[sample] ?? 0)) field[sample] = depth;
    }
  }
}

export function fieldOf({ jars, tubes, pegs }: Glass): Field {
  const field = new Float32Array(COLUMNS * ROWS).fill(-REACH);
  for (const outline of jars) addJar(field, outline);
  for (const tube of tubes) {
    tube.slice(1).forEach((to, index) =>
      sweep(at(tube, index), to, TUBE_RADIUS + 2 * STEP, (sample, gap) => {
        field[sample] = Math.max(field[sample] ?? 0, TUBE_RADIUS - gap);
      }),
    );
  }
  for (const peg of pegs) {
    sweep(peg, peg, REACH, (sample, gap) => {
      field[sample] = Math.min(field[sample] ?? 0, gap - PEG_RADIUS);
    });
  }
  return field;
}

/** Moves a disc out of the glass, and says whether it had to. */
export function keepInside(field: Field, disc: Vec, radius: number): boolean {
  const column = lineOf(disc.x, COLUMNS);
  const row = lineOf(disc.y, ROWS);
  const sample = row * COLUMNS + column;
  const topLeft = field[sample] ?? 0;
  if (topLeft > radius + 2 * STEP) return false;
  const bottomLeft = field[sample + COLUMNS] ?? 0;
  const topSlope = (field[sample + 1] ?? 0) - topLeft;
  const bottomSlope = (field[sample + COLUMNS + 1] ?? 0) - bottomLeft;
  const across = (disc.x + MARGIN) / STEP - column;
  const down = (disc.y + MARGIN) / STEP - row;
  const top = topLeft + topSlope * across;
  const slopeY = bottomLeft + bottomSlope * across - top;
  const overlap = radius - top - slopeY * down;
  if (overlap <= 0) return false;
  const slopeX = topSlope + (bottomSlope - topSlope) * down;
  const push = overlap / (Math.sqrt(slopeX * slopeX + slopeY * slopeY) || 1);
  disc.x += slopeX * push;
  disc.y += slopeY * push;
  return true;
}
