/** Follows the route at a steady speed, and stops for fuel when a pad is near and she is low. */
import { at, type Bot, clamp, minBy, type Vec, vec } from '@playloft/engine/rules';
import { CELL, padsOf } from './caves';
import { errandOf, routeBetween } from './route';
import type { Move } from './rules';
import { CRAFTS } from './ship';
import { parcelsOf, shipOf, type State } from './state';

const TICKS_A_THOUGHT = 6;
const CRUISE = { across: 115, down: 75, landing: 42 };
const BALLOON_DIP = 42;
const FUEL = { lowShare: 0.62, detourCells: 5, reserveShare: 0.33 };

function goalOf(state: State): Vec {
  const { level, fuel, craft } = state;
  const stepsTo = (place: Vec): number => routeBetween(level, shipOf(state), place).length;
  const errand = errandOf(state);
  const share = fuel / CRAFTS[craft].tank;
  const pad =
    share < (state.thawTicks ? FUEL.reserveShare : FUEL.lowShare)
      ? minBy(padsOf(level), stepsTo)
      : undefined;
  if (pad && (stepsTo(pad) < FUEL.detourCells || share < FUEL.reserveShare)) return pad;
  return errand;
}

function wantedVelocity(state: State): Vec {
  const ship = shipOf(state);
  const goal = goalOf(state);
  const above = { x: goal.x, y: goal.y - CELL };
  const isOver = Math.abs(ship.x - goal.x) < 30 && ship.y > above.y - CELL / 2 && ship.y < goal.y;
  if (isOver) return { x: 1.2 * (goal.x - ship.x), y: CRUISE.landing };
  const route = routeBetween(state.level, ship, above);
  const offset = vec.subtract(route.length > 2 ? at(route, 1) : above, ship);
  // A balloon would catch on the roof.
  if (parcelsOf(state).some(({ id, tag }) => id === state.slung && tag === 'balloon'))
    offset.y += BALLOON_DIP;
  return {
    x: clamp(1.1 * offset.x, -CRUISE.across, CRUISE.across),
    y: clamp(1.1 * offset.y, -CRUISE.across, CRUISE.down),
  };
}

export const bot: Bot<State, Move> = (state) => {
  if (state.ticks % TICKS_A_THOUGHT !== 0) return undefined;
  const error = vec.subtract(wantedVelocity(state), shipOf(state).velocity);
  const isFilling = state.standingTicks > 0 && state.fuel < CRAFTS[state.craft].tank - 20;
  const lean = Math.abs(error.x) < 14 || isFilling ? 0 : Math.sign(error.x);
  const burn = !isFilling && error.y < Math.min(30, Math.abs(error.x) / 3);
  return lean === state.lean && burn === state.isBurning ? undefined : { lean, burn };
};
