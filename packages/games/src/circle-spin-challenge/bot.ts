import type { Bot } from '@playloft/engine/rules';
import { around } from './comets';
import type { Move } from './rules';
import { colorFacing, shownColor, type State } from './state';
import { waveAt } from './waves';

/** The chance of a tap in any tick: about five a second, which the late waves outrun. */
const QUICKNESS = 0.085;
/** With the wrong colour facing a comet this near, it reaches for a nova. */
const PANIC_TICKS = 3;

export function turnFor(state: State): -1 | 1 | undefined {
  const { segments } = waveAt(state.wave);
  const comet = state.comets.find(({ kind }) => kind !== 'rainbow');
  if (!comet) return undefined;
  const clockwise = around(colorFacing(state, comet.lane) - shownColor(state, comet), segments);
  return clockwise === 0 ? undefined : clockwise <= segments / 2 ? 1 : -1;
}

export const bot: Bot<State, Move> = (state, rng) => {
  const turn = turnFor(state);
  if (turn === undefined) return undefined;
  if (state.novas > 0 && (state.comets[0]?.ticksLeft ?? 0) < PANIC_TICKS) return { nova: true };
  return !state.begun || rng.chance(QUICKNESS) ? { turn } : undefined;
};
