/** Lays a whole track and then slides it apart, so that the slides in reverse always mend it. */
import { at, range, type Rng } from '@playloft/engine/rules';
import {
  type Board,
  isMended,
  possibleSlides,
  type Slide,
  slideOn,
  stepFrom,
  type Tile,
  WAYS,
} from './board';
import type { Level } from './levels';

export const STARS = 3;

function windTrack({ side, track }: Level, rng: Rng): number[] {
  let cells: number[] = [];
  while (cells.length < track + 2) {
    const tip = cells.at(-1) ?? rng.int(0, side * side - 1);
    const onward = WAYS.flatMap((way) => stepFrom(side, tip, way) ?? []).filter(
      (cell) => !cells.includes(cell),
    );
    cells = onward.length > 0 ? [...cells, rng.pick(onward)] : [];
  }
  return cells;
}

function mendedBoard(level: Level, rng: Rng): Board {
  const { side, screwed, gaps, decoys, boulders } = level;
  const track = windTrack(level, rng);
  const between = rng.shuffled(track.slice(1, -1));
  const spare = rng
    .shuffled(range(side * side).filter((cell) => !track.includes(cell)))
    .slice(gaps);
  const roleOf = (cell: number): Tile['role'] => {
    if (cell === track[0]) return 'start';
    if (cell === track.at(-1)) return 'goal';
    return [...between.slice(0, screwed), ...spare.slice(0, boulders)].includes(cell)
      ? 'fixed'
      : 'loose';
  };
  return range(side * side).map((cell) => {
    const place = track.indexOf(cell);
    if (place < 0 && !spare.includes(cell)) return null;
    const joined = [track[place - 1], track[place + 1]].flatMap((other) => other ?? []);
    const decoy = spare.slice(boulders, boulders + decoys).includes(cell)
      ? rng.shuffled(WAYS).slice(0, 2)
      : [];
    const openings =
      place < 0 ? decoy : WAYS.filter((way) => joined.includes(stepFrom(side, cell, way) ?? -1));
    return { id: cell, openings, role: roleOf(cell), star: between.slice(-STARS).includes(cell) };
  });
}

/** Undefined when the shuffle runs into a dead end. No arrangement is ever visited twice. */
function shuffle(board: Board, shuffles: number, rng: Rng): Slide[] | undefined {
  const keyOf = (tiles: Board): string =>
    tiles.map((tile) => tile?.openings.join('') ?? '-').join();
  const seen = [keyOf(board)];
  const wayBack: Slide[] = [];
  while (wayBack.length < shuffles) {
    const fresh = possibleSlides(board).filter((slide) => {
      const after = [...board];
      slideOn(after, slide);
      return !seen.includes(keyOf(after)) && !isMended(after);
    });
    if (fresh.length === 0) return undefined;
    // Moving a track tile out of its own place does the most to hide the solution.
    const harm = ({ cell }: Slide): number =>
      (board[cell]?.openings.length ? 3 : 1) * (at(board, cell)?.id === cell ? 4 : 1);
    wayBack.push(slideOn(board, rng.weighted(fresh, harm)));
    seen.push(keyOf(board));
  }
  return wayBack;
}

export function deal(level: Level, rng: Rng): { board: Board; wayBack: Slide[] } {
  for (;;) {
    const board = mendedBoard(level, rng);
    const wayBack = shuffle(board, level.shuffles, rng);
    if (wayBack) return { board, wayBack };
  }
}
