import type { Bot } from '@playloft/engine/rules';
import { nextTap } from './advice';
import { PRICES } from './days';
import type { Move } from './rules';
import { type State, UPGRADES } from './state';

function botOf(ticksATap: number): Bot<State, Move> {
  return (state, rng) => {
    if (state.step === 'ready') return nextTap(state);
    if (state.step !== 'shop') return rng.chance(1 / ticksATap) ? nextTap(state) : undefined;
    const buy = UPGRADES.find(
      (upgrade) => !state.upgrades.includes(upgrade) && PRICES[upgrade] <= state.purse,
    );
    return buy ? { buy } : { open: true };
  };
}

export const bot = botOf(14);
/** A person reads the orders between her taps. */
export const shortSighted = botOf(36);
