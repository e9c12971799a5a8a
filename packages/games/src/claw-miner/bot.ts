/** Casts when nothing a little later in the swing would pay better for its time. */
import { type Bot, range, sin } from '@playloft/engine/rules';
import { BONES, priceOf } from './pit';
import { CAST_SPEED, foresee, isPastWall, WIDEST_SWING } from './rope';
import { isOnSale, type Move, SWING_A_TICK } from './rules';
import type { State } from './state';
import { haulSpeedOf, worthOf } from './winch';

const LATER_TICKS = range(14).map((step) => 4 + 8 * step);

/** What a cast after this many ticks earns for each tick, the wait included. */
function rateAfter(state: State, wait: number): number {
  const later = { ...state, ticksLeft: state.ticksLeft - wait };
  const { line, find } = foresee(later, WIDEST_SWING * sin(state.swing + wait * SWING_A_TICK));
  if (!find) return 0;
  const ticks = wait + line.length / CAST_SPEED + line.length / haulSpeedOf(state, find);
  const promise = BONES.some((bone) => bone === find.kind) ? 150 * (1 + state.bones.length) : 0;
  return ticks < state.ticksLeft
    ? (worthOf(state, find, isPastWall(line)) + promise) / (ticks + 40)
    : 0;
}

export const bot: Bot<State, Move> = (state) => {
  const { stage, claw, gear, purse, dig } = state;
  if (stage !== 'digging') {
    const buy = (['oil', 'glass'] as const).find(
      (ware) => isOnSale(state, ware) && priceOf(ware, dig) <= purse,
    );
    return stage === 'shop' && buy ? { buy } : { do: 'dig' };
  }
  if (claw.load?.kind === 'rock' && gear.dynamite > 0) return { do: 'blast' };
  if (claw.going !== 'swinging' || state.ticksLeft % 3 !== 0) return undefined;
  const rate = Math.min(rateAfter(state, 0), rateAfter(state, 1));
  return rate > 0 && LATER_TICKS.every((wait) => rateAfter(state, wait) <= rate)
    ? { do: 'cast' }
    : undefined;
};
