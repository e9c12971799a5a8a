/** Lets go on the upswing, and hooks again once she is falling and no wasp would see her. */
import { at, type Bot } from '@playloft/engine/rules';
import type { Move } from './rules';
import { heroOf, RIVER, type State } from './state';
import { targetOf } from './tongue';

const RELEASE_SLOPE = 0.5;
const HOOK_BELOW_FRUIT = 90;
const DANGER_DEPTH = RIVER - 150;

export const bot: Bot<State, Move> = (state) => {
  const { x, y, velocity } = heroOf(state);
  if (state.isPerched) return { hold: true };
  if (state.tongue) {
    const isRising = velocity.x > 120 && -velocity.y > RELEASE_SLOPE * velocity.x;
    return isRising && x > at(state.fruits, state.tongue.fruit).x ? { hold: false } : undefined;
  }
  const target = state.fruits[targetOf(state) ?? -1];
  if (!target || state.isHolding || velocity.y < 0) return undefined;
  const wouldBeSeen = state.wasps.some(
    (wasp) => wasp.hue !== target.hue && wasp.x > x - 40 && wasp.x < target.x,
  );
  const isTime = y > target.y + HOOK_BELOW_FRUIT && !wouldBeSeen;
  return isTime || y > DANGER_DEPTH ? { hold: true } : undefined;
};
