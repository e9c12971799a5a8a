/** The rivals know only everyday words, and the weaker ones only the shorter of those. */
import {
  at,
  maxBy,
  minBy,
  type Offset,
  type Opponent,
  range,
  type Strength,
} from '@playloft/engine/rules';
import { ALPHABET } from '../kits/words/alphabet';
import { ACROSS, BLANK, DOWN, MIDDLE, read, runThrough, SIZE, type Tile } from './board';
import type { Move, Pond, State } from './match';
import { type Branch, branchOf, vocabulary } from './vocabulary';

export interface Play {
  tiles: Tile[];
  word: string;
  points: number;
}

/** `keenness` is how near to the best play that it sees a rival aims. */
const MINDS: Record<Strength, { longest: number; keenness: number }> = {
  easy: { longest: 4, keenness: 0.42 },
  medium: { longest: 5, keenness: 0.72 },
  hard: { longest: 10, keenness: 1 },
};

/** The letters that make a known word across the line at an empty cell, where any word is made. */
function lettersFitting(board: readonly string[], cell: number, way: Offset): string[] | undefined {
  const run = runThrough(board, cell, way);
  if (run.length === 1) return undefined;
  return ALPHABET.filter(
    (letter) =>
      run.reduce<Branch | undefined>(
        (branch, one) => branch && branchOf(branch, board[one]?.toLowerCase() || letter),
        vocabulary(),
      )?.ends,
  );
}

function playsAlong(
  pond: Pond,
  cells: readonly number[],
  crossWay: Offset,
  longest: number,
): Play[] {
  const { board } = pond;
  const fitting = cells.map((cell) =>
    board[cell] ? undefined : lettersFitting(board, cell, crossWay),
  );
  const joins = cells.map((cell, place) => cell === MIDDLE || !!board[cell] || !!fitting[place]);
  const plays: Play[] = [];

  function extend(
    place: number,
    branch: Branch,
    rack: string,
    tiles: Tile[],
    isJoined: boolean,
    length: number,
  ): void {
    const cell = cells[place];
    const lying = cell === undefined ? '' : at(board, cell).toLowerCase();
    if (!lying && branch.ends && isJoined && tiles.length > 0) {
      const reading = read(board, tiles, pond.dragonfly);
      if ('words' in reading)
        plays.push({ tiles, word: at(reading.words, 0), points: reading.points });
    }
    if (cell === undefined || length === longest) return;
    for (let next = branch.first; next; next = next.beside) {
      const { letter } = next;
      if (lying) {
        if (letter === lying) extend(place + 1, next, rack, tiles, true, length + 1);
        continue;
      }
      const used = rack.includes(letter) ? letter : BLANK;
      if (!rack.includes(used) || fitting[place]?.includes(letter) === false) continue;
      const tile = { cell, letter: used === BLANK ? letter.toUpperCase() : letter };
      extend(
        place + 1,
        next,
        rack.replace(used, ''),
        [...tiles, tile],
        isJoined || at(joins, place),
        length + 1,
      );
    }
  }

  // A second blank is kept back, since trying both takes long.
  const rack = at(pond.racks, pond.side).filter(
    (letter, place, all) => letter !== BLANK || all.indexOf(BLANK) === place,
  );
  for (const start of range(SIZE)) {
    const canJoin = joins.slice(start, start + Math.min(longest, rack.length + 1)).includes(true);
    if (canJoin && !board[cells[start - 1] ?? -1])
      extend(start, vocabulary(), rack.join(''), [], false, 0);
  }
  return plays;
}

export function playFor(pond: Pond, strength: Strength): Play | undefined {
  const { longest, keenness } = MINDS[strength];
  const plays = range(SIZE).flatMap((rank) => [
    ...playsAlong(
      pond,
      range(SIZE).map((place) => rank * SIZE + place),
      DOWN,
      longest,
    ),
    ...playsAlong(
      pond,
      range(SIZE).map((place) => place * SIZE + rank),
      ACROSS,
      longest,
    ),
  ]);
  const aim = keenness * (maxBy(plays, ({ points }) => points)?.points ?? 0);
  // Of plays that are about as good, a longer one opens up the pond.
  return minBy(plays, ({ points, tiles }) => Math.abs(points - aim) - 1.2 * tiles.length);
}

export const opponent: Opponent<State, Move> = ({ position }, strength) => {
  const play = playFor(position, strength);
  return play
    ? { lay: play.tiles }
    : { swap: range(Math.min(position.bag.length, at(position.racks, position.side).length)) };
};
