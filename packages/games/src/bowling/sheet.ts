/** A score sheet: for each frame, the bottles that each ball knocked down. */
import { sum } from '@playloft/engine/rules';

export const FRAMES = 10;
const TEN = 10;
/** For clearing a trick rack with the first ball, or the second. */
export const CLEARING = [10, 5];

export type Sheet = number[][];

/** Whether a frame of ten-pin has had all its balls. The tenth has a third after a strike or a spare. */
export function isFrameDone(balls: readonly number[], frame: number): boolean {
  if (frame < FRAMES - 1) return balls.length === 2 || balls[0] === TEN;
  return balls.length === 3 || (balls.length === 2 && sum(balls) < TEN);
}

/** The total after each frame. A strike or a spare counts the balls that have followed it so far. */
export function tenPinTotals(sheet: Sheet): number[] {
  let total = 0;
  return sheet.map((balls, frame) => {
    const [first = 0, second = 0, third = 0] = sheet.slice(frame).flat();
    total += first === TEN || sum(balls.slice(0, 2)) === TEN ? first + second + third : sum(balls);
    return total;
  });
}

/** `sizes` are the racks' numbers of bottles. */
export function trickTotals(sheet: Sheet, sizes: readonly number[]): number[] {
  let total = 0;
  return sheet.map(
    (balls, frame) =>
      (total += sum(balls) + (sum(balls) === sizes[frame] ? (CLEARING[balls.length - 1] ?? 0) : 0)),
  );
}

/** As a scorer writes a frame, where a rack has `size` bottles. */
export function marksOf(balls: readonly number[], size: number): string[] {
  let standing = size;
  let isFresh = true;
  return balls.map((count) => {
    const mark = count === standing ? (isFresh ? 'X' : '/') : count === 0 ? '–' : String(count);
    isFresh = count === standing;
    standing = isFresh ? size : standing - count;
    return mark;
  });
}
