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

/** The place in the track of the tunnel's first mouth. The second comes next. */
const mouthOf = ({ track, tunnel }: Level): number | undefined =>
  tunnel ? Math.floor(track / 2) : undefined;

function windTrack(level: Level, rng: Rng): number[] {
  const { side, track } = level;
  let cells: number[] = [];
  while (cells.length < track + 2) {
    const tip = cells.at(-1) ?? rng.int(0, side * side - 1);
    const near = WAYS.flatMap((way) => stepFrom(side, tip, way) ?? []);
    const far = range(side * side).filter((cell) => !near.includes(cell));
    const onward = (cells.length - 1 === mouthOf(level) ? far : near).filter(
      (cell) => !cells.includes(cell),
    );
    cells = onward.length > 0 ? [...cells, rng.pick(onward)] : [];
  }
  return cells;
}

function mendedBoard(level: Level, rng: Rng): Board {
  const { side, screwed, gaps, decoys, boulders, turntables } = level;
  const track = windTrack(level, rng);
  const mouth = mouthOf(level);
  const mouths = mouth === undefined ? [] : track.slice(mouth, mouth + 2);
  const between = rng.shuffled(track.slice(1, -1).filter((cell) => !mouths.includes(cell)));
  const spare = rng
    .shuffled(range(side * side).filter((cell) => !track.includes(cell)))
    .slice(gaps);
  const roleOf = (cell: number): Tile['role'] => {
    if (cell === track[0]) return 'start';
    if (cell === track.at(-1)) return 'goal';
    if (mouths.includes(cell)) return 'tunnel';
    if (between.slice(screwed, screwed + turntables).includes(cell)) return 'turntable';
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

/** Makes a slide, or turns a turntable back, and returns the one move that undoes it. */
function unsettle(board: Board, slide: Slide): Slide {
  const undoing = slideOn(board, slide);
  for (const turn of undoing.slice(1)) slideOn(board, turn);
  return at(undoing, 0);
}

/** Puts on rails some of the tiles that the way back moves along one line only. */
function layRails(board: Board, wayBack: readonly Slide[], rails: number): void {
  const replayed = [...board];
  const lines = new Map<Tile, Set<number>>();
  for (const slide of wayBack.toReversed()) {
    const tile = replayed[slide.cell];
    if (tile?.role === 'loose')
      lines.set(tile, (lines.get(tile) ?? new Set<number>()).add(slide.way % 2));
    slideOn(replayed, slide);
  }
  const straight = [...lines].filter(([, used]) => used.size === 1);
  for (const [tile, [line]] of straight.slice(0, rails)) tile.rail = line;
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
      unsettle(after, slide);
      return !seen.includes(keyOf(after)) && !isMended(after);
    });
    if (fresh.length === 0) return undefined;
    // Moving a track tile out of its own place does the most to hide the solution.
    const harm = ({ cell }: Slide): number =>
      (board[cell]?.openings.length ? 3 : 1) *
      (at(board, cell)?.id === cell && !wayBack.some((made) => made.cell === cell) ? 4 : 1);
    wayBack.push(unsettle(board, rng.weighted(fresh, harm)));
    seen.push(keyOf(board));
  }
  return wayBack;
}

export function deal(level: Level, rng: Rng): { board: Board; wayBack: Slide[] } {
  for (;;) {
    const board = mendedBoard(level, rng);
    const wayBack = shuffle(board, level.shuffles, rng);
    const isTurned = wayBack?.some(({ cell }) => board[cell]?.role === 'turntable');
    if (!wayBack || (level.turntables > 0 && !isTurned)) continue;
    layRails(board, wayBack, level.rails);
    return { board, wayBack };
  }
}
