/** Cuts whole fruit near the top of its flight, and dices halves when it has a moment. */
import { type Bot, clamp, maxBy } from '@playloft/engine/rules';
import { canBeCut, type Move } from './rules';
import { HEIGHT, type State } from './state';

const TICKS_A_CUT = 7;

export const bot: Bot<State, Move> = (state, rng) => {
  if (state.ticks % TICKS_A_CUT !== 0) return undefined;
  const ripe = state.pieces.filter(
    (piece) => canBeCut(piece) && piece.kind !== 'cracker' && piece.velocity.y > -2.5,
  );
  const piece = maxBy(ripe, ({ cuts, y }) => y - HEIGHT * cuts);
  return (
    piece && {
      x: Math.round(piece.x),
      y: Math.round(clamp(piece.y, 0, HEIGHT)),
      slant: rng.int(0, 179),
    }
  );
};
