/** Squares count from the top left, and Red starts below. */
import { at, range } from '@playloft/engine/rules';

export type Code = 'russian' | 'international';

export interface Position {
  /** Positive for Red, who moves first: 1 is a man and 2 a king. */
  squares: number[];
  side: number;
  /** Absent in the English game. */
  code?: Code;
}

/** The squares that a piece stands on, from first to last. */
export type Ply = number[];

export const KING = 2;

export const endOf = (ply: Ply): number => at(ply, ply.length - 1);
export const widthOf = ({ code }: Pick<Position, 'code'>): number =>
  code === 'international' ? 10 : 8;

export function darkSquaresOf(width: number): number[] {
  return range(width * width).filter((square) => (Math.floor(square / width) + square) % 2 === 1);
}

export function opening(code?: Code): Position {
  const width = widthOf({ code });
  const dark = darkSquaresOf(width);
  const sideOf = (row: number): number => Number(row > width / 2) - Number(row < width / 2 - 1);
  const squares = range(width * width).map((square) =>
    dark.includes(square) ? sideOf(Math.floor(square / width)) : 0,
  );
  return { squares, side: 1, ...(code && { code }) };
}

/** The squares of the rival's pieces that a ply passes over, in order. */
export function victimsOf(position: Position, ply: Ply): number[] {
  const width = widthOf(position);
  return ply.slice(1).flatMap((to, hop) => {
    const from = at(ply, hop);
    const steps = Math.abs((to % width) - (from % width));
    return range(steps - 1)
      .map((step) => from + ((step + 1) * (to - from)) / steps)
      .filter((square) => at(position.squares, square) * position.side < 0);
  });
}
