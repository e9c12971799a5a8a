import type { Opponent, Strength } from '@playloft/engine/rules';
import { bestPly, type Mind } from '../kits/duel/search';
import { type Journey, keyOf, piecesOf, type Played } from './match';
import { board, type Position } from './plies';

const MINDS: Record<Strength, Mind<Position>> = {
  easy: { depth: 1, whim: 150 },
  medium: { depth: 3, whim: 40 },
  hard: { depth: 5, whim: 3 },
};
const ENDGAME_PIECES = 7;

/** It sees farther on an emptier board, and will not repeat itself while it is ahead. */
export function mindOf(state: Played, strength: Strength): Mind<Position> {
  const { depth, whim } = MINDS[strength];
  const [own, other] = [piecesOf(state, state.turn), piecesOf(state, 1 - state.turn)];
  const farther = strength === 'hard' && own + other <= ENDGAME_PIECES ? 1 : 0;
  return {
    depth: depth + farther,
    whim,
    dislike: (next) => (own > other && state.seen.includes(keyOf(next)) ? 60 : 0),
  };
}

export const opponent: Opponent<Played, Journey> = (state, strength, rng) => ({
  path: bestPly(board, state.position, mindOf(state, strength), rng),
});
