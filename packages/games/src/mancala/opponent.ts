import { at, type Opponent, type Rng, type Strength } from '@playloft/engine/rules';
import { search, type Searchable, type Skill, VICTORY } from '../kits/board/search';
import type { Move, Position, State } from './match';
import { playablePits, seedsOn, sow, storeOf, totalOf } from './sowing';

const SEED = 10;
/** The beginner takes what she can see, and never asks what she leaves open. */
const SKILLS: Record<Strength, Skill> = {
  easy: { depth: 1, positions: 50, whim: 3 * SEED },
  medium: { depth: 3, positions: 1500, whim: 1.5 * SEED },
  hard: { depth: 14, positions: 18_000, whim: 2 },
};

function searchable({ hollows, side, variant }: Position): Searchable {
  const earlier: { hollows: number[]; side: number }[] = [];
  const lead = (of: (hollows: number[], side: number) => number): number =>
    of(board.hollows, board.side) - of(board.hollows, 1 - board.side);
  const stored = (now: number[], owner: number): number => at(now, storeOf(owner));
  const board = {
    hollows,
    side,
    // The pits nearest the store first, since they disturb the others least.
    plies: (): number[] => playablePits(board.hollows, board.side, variant).toReversed(),
    make(pit: number): void {
      earlier.push({ hollows: board.hollows, side: board.side });
      const sowing = sow(board.hollows, pit, variant);
      board.hollows = sowing.hollows;
      if (!sowing.isAgain) board.side = 1 - board.side;
    },
    unmake: (): void => void Object.assign(board, earlier.pop()),
    value: (): number => SEED * lead(stored) + 2 * lead(seedsOn),
    finalValue: (): number => Math.sign(lead(totalOf)) * VICTORY + SEED * lead(totalOf),
  };
  return board;
}

export function bestPit(position: Position, strength: Strength, rng: Rng): number {
  return search(searchable(position), SKILLS[strength], rng).ply;
}

export const opponent: Opponent<State, Move> = ({ position }, strength, rng) => ({
  pit: bestPit(position, strength, rng) % 7,
});
