/** With two dice the beginner takes the higher, the next steps round snakes, and the champion plans ahead. */
import { at, maxBy, once, type Opponent, range, type Strength } from '@playloft/engine/rules';
import { type BoardId, journeyOf, LAST } from './boards';
import type { Move, Position, State } from './match';

const FACES = range(6).map((face) => face + 1);

/** By square, the turns that perfect choices need on average, found by improving a guess. */
function turnsToFinish(board: BoardId): number[] {
  const turns = range(LAST + 1).map(() => 0);
  const ends = range(LAST).map((square) => FACES.map((pips) => journeyOf(board, square, pips).to));
  for (let pass = 0; pass < 20; pass += 1) {
    for (const square of range(LAST).toReversed()) {
      const outcomes = at(ends, square)
        .map((to) => at(turns, to))
        .toSorted((one, other) => one - other);
      // The best of two dice is the nth best face in 11 - 2n throws of 36.
      turns[square] = outcomes.reduce(
        (total, left, rank) => total + (left * (11 - 2 * rank)) / 36,
        1,
      );
    }
  }
  return turns;
}

const TURNS = {
  jungle: once(() => turnsToFinish('jungle')),
  reef: once(() => turnsToFinish('reef')),
  sky: once(() => turnsToFinish('sky')),
};

export function bestDie({ board, squares, side, dice }: Position, strength: Strength): number {
  function worthOf(die: number): number {
    const { to } = journeyOf(board, at(squares, side), at(dice, die));
    if (strength === 'hard') return -at(TURNS[board](), to);
    const isSlide = to < at(squares, side);
    return to === LAST ? LAST : strength === 'medium' && isSlide ? 0 : at(dice, die);
  }
  return maxBy([0, 1], worthOf) ?? 0;
}

export const opponent: Opponent<State, Move> = ({ position }, strength) =>
  position.step === 'choose' ? { die: bestDie(position, strength) } : { roll: true };
