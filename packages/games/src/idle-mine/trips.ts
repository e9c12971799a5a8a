/** The round trips of the miners, the lift and the cart, a step at a time. */
import { at, TICKS_PER_SECOND, type World } from '@playloft/engine/rules';
import { rateOf } from './economy';
import { CART, type Cue, FIRST_SHAFT, LIFT, type Mine, shaftCount, type Station } from './mine';

export const SHAFT_STEPS = 240;
export const CART_STEPS = 220;
const STOP_STEPS = 12;
const UNLOAD_STEPS = 20;

/** A longer cable runs faster. */
function stepsAFloor(floors: number): number {
  return Math.round(60 / (1 + floors / 4));
}

function liftSteps(floors: number): number {
  return floors * (2 * stepsAFloor(floors) + STOP_STEPS) + UNLOAD_STEPS;
}

/** In floors below the ground. It goes straight down, and stops at each floor on the way up. */
export function liftDepth(floors: number, step: number): number {
  const travel = stepsAFloor(floors);
  const rising = step - floors * travel;
  if (rising < 0) return step / travel;
  const passed = Math.floor(rising / (travel + STOP_STEPS));
  const beyond = Math.max(0, (rising % (travel + STOP_STEPS)) - STOP_STEPS) / travel;
  return Math.max(0, floors - passed - beyond);
}

export function earn(mine: Mine, worth: number): void {
  mine.cash += worth;
  mine.earned += worth;
}

function worthOfTrip(mine: Mine, index: number, steps: number): number {
  return (rateOf(mine, index) * steps) / TICKS_PER_SECOND;
}

function takeOn(carrier: Station, from: Station, capacity: number): void {
  const taken = Math.max(0, Math.min(from.pile, capacity - carrier.load));
  from.pile -= taken;
  carrier.load += taken;
}

function stepShaft(mine: Mine, index: number, { cue }: World<Cue>): void {
  const shaft = at(mine.stations, index);
  if (shaft.step < SHAFT_STEPS) return;
  shaft.pile += worthOfTrip(mine, index, SHAFT_STEPS);
  shaft.step = 0;
  cue({ kind: 'delivered', station: index });
}

function stepLift(mine: Mine, { cue }: World<Cue>): void {
  const lift = at(mine.stations, LIFT);
  if (lift.step === 1) mine.liftFloors = shaftCount(mine);
  const floors = mine.liftFloors;
  const travel = stepsAFloor(floors);
  const stops = (lift.step - floors * travel) / (travel + STOP_STEPS);
  const isStopping = Number.isInteger(stops) && stops >= 0 && stops < floors;
  const shaft = isStopping && mine.stations[FIRST_SHAFT + floors - 1 - stops];
  if (shaft) takeOn(lift, shaft, worthOfTrip(mine, LIFT, liftSteps(floors)));
  if (lift.step < liftSteps(floors)) return;
  if (lift.load > 0) cue({ kind: 'delivered', station: LIFT });
  at(mine.stations, CART).pile += lift.load;
  lift.load = 0;
  lift.step = 0;
}

function stepCart(mine: Mine, { cue }: World<Cue>): void {
  const cart = at(mine.stations, CART);
  if (cart.step === 1) takeOn(cart, cart, worthOfTrip(mine, CART, CART_STEPS));
  if (cart.step === CART_STEPS / 2 && cart.load > 0) {
    earn(mine, cart.load);
    cue({ kind: 'sold', worth: cart.load });
    cart.load = 0;
  }
  if (cart.step >= CART_STEPS) cart.step = 0;
}

export function stepStation(mine: Mine, index: number, world: World<Cue>): void {
  at(mine.stations, index).step += 1;
  if (index === CART) stepCart(mine, world);
  else if (index === LIFT) stepLift(mine, world);
  else stepShaft(mine, index, world);
}

/** Nobody sets out to carry nothing. */
export function hasWork({ stations }: Mine, index: number): boolean {
  if (index === CART) return at(stations, CART).pile > 0;
  return index !== LIFT || stations.some(({ pile }, other) => other >= FIRST_SHAFT && pile > 0);
}

/** Steps a tick. */
export function paceOf({ whistleTicks }: Mine, { hurryTicks }: Station): number {
  return (hurryTicks > 0 ? 2 : 1) * (whistleTicks > 0 ? 2 : 1);
}
