/** Scoring for puzzles in which fewer moves are better. */
const POINTS = { solved: 500, level: 50 };
const LOSS_A_MOVE = 0.04;
const LEAST_SHARE = 0.3;

export interface Effort {
  level: number;
  moves: number;
  /** The moves that a good solver needs. */
  par: number;
}

export function scoreFor({ level, moves, par }: Effort): number {
  const share = Math.max(LEAST_SHARE, 1 - LOSS_A_MOVE * (moves - par));
  return Math.round(share * (POINTS.solved + POINTS.level * level));
}

export function starsFor({ moves, par }: Effort): number {
  if (moves <= par) return 3;
  return moves <= 1.5 * par ? 2 : 1;
}
