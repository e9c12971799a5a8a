import type { Opponent, Strength } from '@playloft/engine/rules';
import { bestPly, type Mind } from '../kits/duel/search';
import { board, type Position } from './grid';
import type { Drop, Played } from './match';

export const MINDS: Record<Strength, Mind<Position>> = {
  easy: { depth: 1, whim: 30 },
  medium: { depth: 3, whim: 14 },
  hard: { depth: 6, whim: 3 },
};

export const opponent: Opponent<Played, Drop> = ({ position }, strength, rng) => ({
  column: bestPly(board, position, MINDS[strength], rng),
});
