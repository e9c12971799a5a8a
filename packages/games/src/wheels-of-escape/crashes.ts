/** Everything that touches. Reaches favour the player: small against her, large for her. */
import { type Vec, vec, type World } from '@playloft/engine/rules';
import { ARENA_METRES, ROCK_METRES } from './arena';
import { rebound } from './driving';
import type { Cue, Pickup, Pursuer, State, Vehicle } from './state';
import { BLAST_METRES, carOf, CHAIN_TICKS, NITRO_TICKS, POINTS } from './tuning';

export const REACH_METRES = {
  hit: 2.2,
  ram: 3.6,
  pileUp: 3.1,
  closeCall: 4.4,
  pickup: 3.4,
  prop: 2,
};
const SAFE_TICKS = 150;
const REELING_TICKS = 40;
const HIGHEST_CHAIN = 8;
const LOUD_IMPACT = 5;
const WRECKING_IMPACT = 11;

type Report = World<Cue>['cue'];

function isWithin(first: Vec, second: Vec, metres: number): boolean {
  return Math.abs(first.x - second.x) < metres && vec.distance(first, second) < metres;
}

function wreck(state: State, pursuer: Pursuer, cue: Report): void {
  if (!state.pursuers.includes(pursuer)) return;
  state.pursuers = state.pursuers.filter((other) => other !== pursuer);
  state.chain = Math.min(HIGHEST_CHAIN, state.ticks < state.chainUntil ? state.chain + 1 : 1);
  state.chainUntil = state.ticks + CHAIN_TICKS;
  state.longestChain = Math.max(state.longestChain, state.chain);
  const points = POINTS.wreck * state.chain;
  state.wrecks += 1;
  state.points += points;
  cue({ kind: 'wreck', pursuer, points });
}

function crash(state: State, pursuer: Pursuer, cue: Report): void {
  if (state.ticks < pursuer.reelingUntil) return;
  if (pursuer.armour === 0) return wreck(state, pursuer, cue);
  pursuer.armour -= 1;
  pursuer.reelingUntil = state.ticks + REELING_TICKS;
  cue({ kind: 'bump', at: { x: pursuer.x, y: pursuer.y } });
}

function hurt(state: State, cue: Report): void {
  if (state.ticks < Math.max(state.safeUntil, state.nitroUntil)) return;
  state.hearts -= 1;
  state.safeUntil = state.ticks + SAFE_TICKS;
  state.chainUntil = 0;
  cue({ kind: 'hit', at: { x: state.car.x, y: state.car.y } });
}

function blast(state: State, at: Vec, source: keyof typeof BLAST_METRES, cue: Report): void {
  const metres = BLAST_METRES[source];
  cue({ kind: 'blast', at, metres, fiery: source !== 'shockwave' });
  for (const pursuer of state.pursuers) {
    if (isWithin(pursuer, at, metres)) wreck(state, pursuer, cue);
  }
  if (source === 'bomb' && isWithin(state.car, at, metres)) hurt(state, cue);
}

/** Pushes a vehicle out of a round obstacle. Returns the speed of impact, or 0. */
function bounceOff(vehicle: Vehicle, centre: Vec, reach: number): number {
  if (!isWithin(vehicle, centre, reach)) return 0;
  const away = vec.subtract(vehicle, centre);
  return rebound(vehicle, vec.normalize(away), reach - vec.length(away));
}

/** Keeps a vehicle off the rocks and inside the canyon. Returns the hardest impact. */
export function bounceOffStone(vehicle: Vehicle, rocks: readonly Vec[]): number {
  let impact = 0;
  for (const rock of rocks) impact = Math.max(impact, bounceOff(vehicle, rock, ROCK_METRES + 1));
  const beyond = vec.length(vehicle) - (ARENA_METRES - 2);
  if (beyond <= 0) return impact;
  return Math.max(impact, rebound(vehicle, vec.scale(vec.normalize(vehicle), -1), beyond));
}

function hitProps(state: State, vehicle: Vehicle, cue: Report): void {
  const isStruck = (prop: Vec): boolean => isWithin(vehicle, prop, REACH_METRES.prop);
  const cactus = state.cacti.find(isStruck);
  const drum = state.drums.find(isStruck);
  if (cactus) {
    state.cacti = state.cacti.filter((other) => other !== cactus);
    cue({ kind: 'cactus', at: cactus });
  }
  if (drum) {
    state.drums = state.drums.filter((other) => other !== drum);
    blast(state, drum, 'drum', cue);
  }
}

function meetGetawayCar(state: State, pursuer: Pursuer, cue: Report): void {
  const { car, ticks } = state;
  const gap = vec.distance(car, pursuer);
  if (ticks < state.nitroUntil && gap < REACH_METRES.ram) return wreck(state, pursuer, cue);
  if (gap < REACH_METRES.hit) {
    hurt(state, cue);
    bounceOff(pursuer, car, REACH_METRES.hit);
    pursuer.velocity = vec.scale(pursuer.velocity, 0.3);
  }
  const close = gap < REACH_METRES.closeCall * (pursuer.close ? 1.5 : 1);
  if (pursuer.close && !close && ticks >= state.safeUntil) {
    state.points += POINTS.closeCall;
    cue({ kind: 'close-call', at: { x: car.x, y: car.y } });
  }
  pursuer.close = close;
}

function collect(state: State, pickup: Pickup, cue: Report): void {
  const { loot, ...at } = pickup;
  state.pickups = state.pickups.filter((other) => other !== pickup);
  cue({ kind: 'pickup', at, loot });
  if (loot === 'gold') state.points += POINTS.gold;
  if (loot === 'nitro') state.nitroUntil = state.ticks + NITRO_TICKS;
  if (loot === 'spanner') state.hearts = Math.min(carOf(state.model).hearts, state.hearts + 1);
  if (loot === 'shockwave') blast(state, at, 'shockwave', cue);
}

export function resolveCrashes(state: State, { cue }: World<Cue>): void {
  const { car, pursuers, ticks } = state;
  const pickup = state.pickups.find((one) => isWithin(car, one, REACH_METRES.pickup));
  if (pickup) collect(state, pickup, cue);
  if (bounceOffStone(car, state.rocks) > LOUD_IMPACT)
    cue({ kind: 'bump', at: { x: car.x, y: car.y } });
  hitProps(state, car, cue);

  for (const pursuer of pursuers) {
    const other = state.pursuers.find(
      (rival) => rival !== pursuer && isWithin(rival, pursuer, REACH_METRES.pileUp),
    );
    if (other) {
      bounceOff(pursuer, other, REACH_METRES.pileUp);
      for (const victim of [pursuer, other]) crash(state, victim, cue);
    }
    if (bounceOffStone(pursuer, state.rocks) > WRECKING_IMPACT) crash(state, pursuer, cue);
    hitProps(state, pursuer, cue);
    if (state.pursuers.includes(pursuer)) meetGetawayCar(state, pursuer, cue);
  }

  for (const bomb of state.bombs) if (bomb.dueTick === ticks) blast(state, bomb, 'bomb', cue);
  state.bombs = state.bombs.filter(({ dueTick }) => dueTick > ticks);
}
