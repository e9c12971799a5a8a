/** Heads for the nearest line through the next knot of traffic, and shaves it if it can. */
import { type Bot, minBy, range, sum } from '@playloft/engine/rules';
import { HALF_ROAD, VEHICLES } from './highway';
import { BIKE, driftOf, type Move, PASSES_A_BOOST, type State } from './rules';

const THINK_EVERY_TICKS = 4;
const LOOK_METRES = 38;
const MARGIN = 0.55;
const LINES = range(23).map((index) => (HALF_ROAD - 0.5) * (index / 11 - 1));

export const bot: Bot<State, Move> = (state) => {
  if (state.charge === PASSES_A_BOOST) return { boost: true };
  if (state.ticksLeft % THINK_EVERY_TICKS !== 0) return undefined;
  const near = state.traffic.filter(({ z, passed }) => !passed && z < state.z + LOOK_METRES);
  const costOf = (line: number): number => {
    const costs = near.map(({ goal, z, model }) => {
      const clearance = Math.abs(goal - line) - VEHICLES[model].halfWidth - BIKE.halfWidth;
      const cutsAcross = (line - goal) * (state.x - goal) < 0 && z - state.z < 12;
      return clearance < MARGIN || cutsAcross ? 200 - 3 * (z - state.z) : -Number(clearance < 1);
    });
    return sum(costs) + Math.abs(line - state.x) + 0.1 * Math.abs(line);
  };
  const gap = (minBy(LINES, costOf) ?? 0) - state.x - 0.13 * (state.sideSpeed + driftOf(state));
  const steer = Math.abs(gap) < 0.2 ? 0 : Math.sign(gap);
  return steer === state.controls?.steer ? undefined : { steer, brake: false };
};
