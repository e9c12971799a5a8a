/** The canyon floor: what lies on it, and who arrives. Its centre is the origin. */
import { type Rng, TAU, TICKS_PER_SECOND, type Vec, vec } from '@playloft/engine/rules';
import type { Loot, State } from './state';
import { BREEDS, carOf, FUSE_TICKS, heatAt, landOf } from './tuning';

export const ARENA_METRES = 72;
export const ROCK_METRES = 2.4;

const SPACING_METRES = 10;
/** Far enough to be out of sight on most screens, and always far enough to dodge. */
const ARRIVAL_METRES = 44;
const RESTOCK_TICKS = 3 * TICKS_PER_SECOND;
const GIFT_TICKS = 9 * TICKS_PER_SECOND;
const MOST_GIFTS = 3;
const BOMB_LEAD_SECONDS = 1;

function isFree({ rocks, drums, cacti, pickups }: State, spot: Vec): boolean {
  const taken = [...rocks, ...drums, ...cacti, ...pickups];
  const clear = taken.every((other) => vec.distance(other, spot) > SPACING_METRES);
  return clear && vec.length(spot) < ARENA_METRES - 7;
}

/** A free place at some distance from the getaway car, if a few tries find one. */
function spotFor(state: State, rng: Rng, nearest: number, furthest: number): Vec | undefined {
  for (let tries = 0; tries < 20; tries += 1) {
    const spot = vec.add(state.car, vec.fromAngle(rng.range(0, TAU), rng.range(nearest, furthest)));
    if (isFree(state, spot)) return spot;
  }
  return undefined;
}

function addLoot(state: State, loot: Loot, spot: Vec | undefined): void {
  if (spot) state.pickups.push({ ...spot, loot });
}

/** Replaces one of whatever has run short. */
function restock(state: State, rng: Rng, nearest: number): void {
  const { stock } = landOf(state.land);
  const place = (): Vec | undefined => spotFor(state, rng, nearest, ARENA_METRES);
  for (const kind of ['rocks', 'drums', 'cacti'] as const) {
    const spot = state[kind].length < stock[kind] ? place() : undefined;
    if (spot) state[kind].push(spot);
  }
  const gold = state.pickups.filter(({ loot }) => loot === 'gold');
  if (gold.length < stock.gold) addLoot(state, 'gold', place());
}

export function furnish(state: State, rng: Rng): void {
  addLoot(state, 'gold', { x: 0, y: -13 });
  for (let round = 0; round < landOf(state.land).stock.cacti; round += 1) restock(state, rng, 12);
}

function leaveGift(state: State, rng: Rng): void {
  const gifts = state.pickups.filter(({ loot }) => loot !== 'gold');
  if (gifts.length >= MOST_GIFTS) state.pickups = state.pickups.filter((one) => one !== gifts[0]);
  const choices: Loot[] = ['nitro', 'shockwave'];
  if (state.hearts < carOf(state.model).hearts) choices.push('spanner');
  addLoot(state, rng.pick(choices), spotFor(state, rng, 14, 34));
}

function sendPursuer(state: State, rng: Rng): void {
  const inwards = vec.angleOf(vec.scale(state.car, -1));
  // Near the wall they can only come from the open side.
  const spread = vec.length(state.car) < ARENA_METRES - ARRIVAL_METRES - 3 ? TAU / 2 : 1;
  const bearing = inwards + rng.range(-spread, spread);
  const breed = rng.pick(heatAt(state.ticks).breeds);
  const angle = bearing + TAU / 2;
  state.arrivals += 1;
  state.pursuers.push({
    ...vec.add(state.car, vec.fromAngle(bearing, ARRIVAL_METRES)),
    angle,
    velocity: vec.fromAngle(angle, BREEDS[breed].speed),
    id: state.arrivals,
    breed,
    armour: BREEDS[breed].armour,
    reelingUntil: state.ticks + TICKS_PER_SECOND,
    close: false,
  });
}

function dropBomb({ car, bombs, ticks }: State, rng: Rng): void {
  const lead = vec.scale(car.velocity, BOMB_LEAD_SECONDS * rng.range(0.3, 1.3));
  bombs.push({ ...vec.add(car, lead), dueTick: ticks + FUSE_TICKS });
}

export function bringArrivals(state: State, rng: Rng): void {
  const { pack, arrivalTicks, bombTicks } = heatAt(state.ticks);
  const isDue = (period: number): boolean => state.ticks % period === 0;
  if (isDue(arrivalTicks) && state.pursuers.length < pack) sendPursuer(state, rng);
  if (bombTicks && isDue(bombTicks)) dropBomb(state, rng);
  const { eruptionTicks } = landOf(state.land);
  if (eruptionTicks && isDue(eruptionTicks)) {
    const spot = vec.add(state.car, vec.fromAngle(rng.range(0, TAU), rng.range(6, 20)));
    state.bombs.push({ ...spot, dueTick: state.ticks + FUSE_TICKS });
  }
  if (isDue(GIFT_TICKS)) leaveGift(state, rng);
  if (isDue(RESTOCK_TICKS)) restock(state, rng, ARRIVAL_METRES);
}
