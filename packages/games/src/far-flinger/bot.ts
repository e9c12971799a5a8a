/** Buys what is cheapest, glides while high, kicks off the ground, and drinks when slow. */
import { type Bot, minBy, TICKS_PER_SECOND } from '@playloft/engine/rules';
import { KICK_TICKS } from './flight';
import { canAfford, priceOf } from './gear';
import { type Move, windOf } from './rules';
import { GEAR, type State } from './state';

const GLIDING_HEIGHT = 260;
const THIRSTY_SPEED = 430;

function wantsHold({ flight, isHolding }: State): boolean {
  const { y, velocity, breath, sincePress } = flight;
  if (velocity.y <= 0) return isHolding && y < -GLIDING_HEIGHT && breath > 0;
  const ticksToGround = (-y / velocity.y) * TICKS_PER_SECOND;
  if (ticksToGround < KICK_TICKS / 2 + 1) return !isHolding || sincePress <= KICK_TICKS;
  return y < -GLIDING_HEIGHT && breath > 0;
}

export const bot: Bot<State, Move> = (state) => {
  const { flight, isHolding } = state;
  if (state.step === 'ready') return { hold: true };
  if (state.step === 'winding') return windOf(state) > 0.95 ? { hold: false } : undefined;
  if (state.step === 'shop') {
    const item = minBy(
      GEAR.filter((one) => canAfford(state, one)),
      (one) => priceOf(state, one) ?? 0,
    );
    return item ? { buy: item } : { press: 'onward' };
  }
  const isThirsty = flight.velocity.x < THIRSTY_SPEED && flight.velocity.y < 0;
  if (isThirsty && flight.bottles > 0 && flight.boostTicks === 0) return { press: 'fizz' };
  return wantsHold(state) === isHolding ? undefined : { hold: !isHolding };
};
