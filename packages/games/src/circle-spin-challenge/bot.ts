import type { Bot } from '@playloft/engine/rules';
import { colorFacing, type Move, shownColor, type State } from './rules';
import { waveAt } from './waves';

/** The chance of a tap in any tick: about seven a second, which the late waves outrun. */
const QUICKNESS = 0.12;

export function turnFor(state: State): Move | undefined {
  const { segments } = waveAt(state.wave);
  const [ball] = state.balls;
  const color = ball ? shownColor(state, ball) : null;
  if (!ball || color === null) return undefined;
  const clockwise = (colorFacing(state, ball.lane) - color + segments) % segments;
  return clockwise === 0 ? undefined : { turn: clockwise <= segments / 2 ? 1 : -1 };
}

export const bot: Bot<State, Move> = (state, rng) =>
  !state.begun || rng.chance(QUICKNESS) ? turnFor(state) : undefined;
