import { type Opponent, type Strength, sum } from '@playloft/engine/rules';
import { isBalanced, type Move, movesIn, type State } from './match';

/** With more pebbles on the sand than this, it cannot work the game out. */
const FORESIGHT: Record<Strength, number> = { easy: 2, medium: 9, hard: Infinity };

export const opponent: Opponent<State, Move> = (seen, strength, rng) => {
  const choices = rng.shuffled(movesIn(seen));
  const wins = ({ row, keep }: Move): boolean =>
    isBalanced(seen.rows.map((count, index) => (index === row ? keep : count)));
  const best = sum(seen.rows) <= FORESIGHT[strength] ? choices.find(wins) : undefined;
  return best ?? rng.pick(choices);
};
