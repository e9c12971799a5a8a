/** Takes the best lane through the next row with a human's reactions, and shoots for a corner. */
import { type Bot, minBy, sum } from '@playloft/engine/rules';
import { isLow, isPrize, speedOf, sweepAt } from './attack';
import { type Move, outcomeOf, type State, WIND_UP_TICKS } from './rules';

const SIGHT_METRES = 11;
const LEAP_TICKS = 15;
/** Its chance of reacting in any one tick. */
const ALERTNESS = 0.2;
const PATIENCE_TICKS = 150;

export const bot: Bot<State, Move> = (state, rng) => {
  const { begun, chance, shot, attack, lane, z, airTicks } = state;
  if (!begun) return { step: 'up' };
  if (chance !== null) {
    const outcome = outcomeOf(sweepAt(attack, chance));
    const isGood = outcome === 'corner' || (outcome === 'goal' && chance > PATIENCE_TICKS);
    return isGood && !shot && chance >= WIND_UP_TICKS ? { step: 'up' } : undefined;
  }
  if (!rng.chance(ALERTNESS)) return undefined;
  const ahead = state.things.filter((thing) => thing.z > z && thing.z < z + SIGHT_METRES);
  const costOf = (way: number): number =>
    Math.abs(way - lane) +
    sum(
      ahead
        .filter((thing) => thing.lane === way)
        .map((thing) => (isPrize(thing) ? -2 : isLow(thing) ? 3 : 100)),
    );
  const best = minBy([-1, 0, 1], costOf) ?? lane;
  if (best !== lane) return { step: best < lane ? 'left' : 'right' };
  const mustLeap = ahead.some(
    (thing) => thing.lane === lane && isLow(thing) && thing.z - z < LEAP_TICKS * speedOf(attack),
  );
  return mustLeap && airTicks === 0 ? { step: 'up' } : undefined;
};
