import type { Opponent, Strength } from '@playloft/engine/rules';
import { bestPly, type Mind } from '../kits/duel/search';
import { type Journey, keyOf, piecesOf, type Played } from './match';
import { board } from './plies';
import type { Position } from './position';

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
  // Flying kings have many more moves, so there it sees less far.
  const reach = state.position.code ? -1 : Number(own + other <= ENDGAME_PIECES);
  const farther = strength === 'hard' ? reach : 0;
  return {
    depth: depth + farther,
    whim,
    dislike: (next) => (own > other && state.seen.includes(keyOf(next)) ? 60 : 0),
  };
}

export const opponent: Opponent<Played, Journey> = (state, strength, rng) => ({
  path: bestPly(board, state.position, mindOf(state, strength), rng),
});
