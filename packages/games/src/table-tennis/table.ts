/** The table, in metres from the foot of the net. Seat 0 has the end where z is below nought. */
import { sum } from '@playloft/engine/rules';
import type { Point } from '../kits/perspective/space';

export const HALF_WIDTH = 0.7625;
export const HALF_LENGTH = 1.37;
export const NET_HEIGHT = 0.1525;
export const FLOOR = -0.66;
export const GAME_POINTS = 11;

export function endOf(seat: number): number {
  return seat === 0 ? -1 : 1;
}

export function isOverTable({ x, z }: Point): boolean {
  return Math.abs(x) <= HALF_WIDTH + 0.02 && Math.abs(z) <= HALF_LENGTH + 0.02;
}

/** Two serves each, and one each from ten all. */
export function serverOf(points: readonly number[]): number {
  const played = sum(points);
  return (played < 2 * (GAME_POINTS - 1) ? Math.floor(played / 2) : played) % 2;
}

export function winnerOf([own = 0, rival = 0]: readonly number[]): number | undefined {
  return Math.max(own, rival) >= GAME_POINTS && Math.abs(own - rival) > 1
    ? Number(rival > own)
    : undefined;
}
