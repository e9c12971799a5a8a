/** A short match goes to two games. A set goes to six, by two, with a tie-break at six all. */
import { at, sum } from '@playloft/engine/rules';
import { endOf } from './court';
import type { Options, Score } from './state';

type Scored = Score & Pick<Options, 'length'>;

function leaderAt(
  [first = 0, second = 0]: readonly number[],
  least: number,
  by: number,
): number | undefined {
  if (Math.max(first, second) < least || Math.abs(first - second) < by) return undefined;
  return first > second ? 0 : 1;
}

export function isTieBreak({ games }: Score): boolean {
  return games.every((won) => won === 6);
}

export function winnerOf({ games, length }: Scored): number | undefined {
  return length === 'short'
    ? leaderAt(games, 2, 1)
    : (leaderAt(games, 6, 2) ?? leaderAt(games, 7, 1));
}

/** True when it also wins a game. */
export function addPoint(score: Score, seat: number): boolean {
  score.points[seat] = at(score.points, seat) + 1;
  if (leaderAt(score.points, isTieBreak(score) ? 7 : 4, 2) === undefined) return false;
  score.games[seat] = at(score.games, seat) + 1;
  score.points = [0, 0];
  return true;
}

export function serverOf(score: Score): number {
  return (sum(score.games) + (isTieBreak(score) ? Math.ceil(sum(score.points) / 2) : 0)) % 2;
}

/** The sign of x where the server stands: on her right for the first point. */
export function servingSide(score: Score): number {
  return -endOf(serverOf(score)) * (sum(score.points) % 2 === 0 ? 1 : -1);
}
