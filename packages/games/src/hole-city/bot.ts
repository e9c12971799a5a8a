import { at, type Bot } from '@playloft/engine/rules';
import { chooseHeading, type Wits } from './appetite';
import type { Move } from './rules';
import { PLAYER, type State } from './state';

const WITS: Wits = { thinkTicks: 6, alertMetres: 7, heedsCraving: true };

export const bot: Bot<State, Move> = (state) => {
  if (state.ticks % WITS.thinkTicks > 0) return undefined;
  const player = at(state.holes, PLAYER);
  const heading = chooseHeading(state, player, WITS);
  return heading === player.heading ? undefined : { heading };
};
