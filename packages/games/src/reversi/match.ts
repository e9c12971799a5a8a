/** Reversi: trap a line of the other side's discs, and they turn over. With no such move, you pass. */
import { type MoveOf, moves } from '@playloft/engine/rules';
import { type Open, openMatch, type Seated } from '../kits/board/open-match';
import type { RivalOptions } from '../kits/board/rivals';
import { CORNERS, countOf, firstSquares, flipsOf, playable } from './board';

export interface Position {
  side: number;
  goal: Options['goal'];
  squares: number[];
  last: number | null;
  /** The side to move has just moved, since the other could not. */
  isAgain: boolean;
  isOver: boolean;
}

const move = moves.fields({ square: moves.int(0, 63) });

export type Move = MoveOf<typeof move>;
export type State = Open<Position>;
export type Options = RivalOptions & { goal: 'most' | 'fewest' };
type Happening = { square: number; flipped: number; isCorner: boolean; causesPass: boolean };
export type Cue = Seated<Happening>;

export const match = openMatch<Position, Move, Happening, Options>({
  version: 1,
  move,
  start: ({ goal }) => ({
    goal,
    side: 0,
    squares: firstSquares(),
    last: null,
    isAgain: false,
    isOver: false,
  }),
  legal: ({ squares, side }) => playable(squares, side).map((square) => ({ square })),
  play(position, { square }, cue) {
    const { squares, side } = position;
    const flips = flipsOf(squares, square, side);
    if (flips.length === 0) return false;
    for (const turned of [square, ...flips]) squares[turned] = side;
    const isStuck = playable(squares, 1 - side).length === 0;
    position.last = square;
    position.isOver = isStuck && playable(squares, side).length === 0;
    position.isAgain = isStuck && !position.isOver;
    position.side = isStuck ? side : 1 - side;
    const isCorner = CORNERS.includes(square);
    cue({ square, flipped: flips.length, isCorner, causesPass: position.isAgain });
    return true;
  },
  results: ({ squares, isOver, goal }) =>
    isOver ? [0, 1].map((side) => countOf(squares, goal === 'most' ? side : 1 - side)) : undefined,
});
