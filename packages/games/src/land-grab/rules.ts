import {
  at,
  lerp,
  type MoveOf,
  moves,
  range,
  type Rng,
  type Rules,
  STRENGTH_WORTH,
  type World,
} from '@playloft/engine/rules';
import { castFrom, skillOf } from '../kits/couch/company';
import { chooseWay } from './driver';
import { beside, BLOCKED, cellAt, CELLS, isOpen, plotAround, turned, WILD } from './field';
import { claim, harvest, HOME_RADIUS, settle, sow, stall } from './land';
import { groundAt, levelAt, LEVELS, TIME_LIMIT_TICKS } from './levels';
import { crowsFor, stirPests } from './pests';
import {
  type Cue,
  type Farmer,
  type FarmerName,
  FARMERS,
  type Options,
  type State,
  type Way,
} from './state';

const move = moves.fields({ way: moves.literal([0, 1, 2, 3]) });
export type Move = MoveOf<typeof move>;

export const HEARTS = 3;
const HER_HOME = cellAt({ x: 16, y: 24 });
const MOST_TURNS = 2;
/** In cells a tick, and what multiplies that. */
const PACE = { usual: 0.085, fuelled: 1.45, muddy: 0.6, icy: 1.6 };

export function isSpeeding({ fuel, furrow }: Farmer): boolean {
  return fuel > 0 && furrow.length > 0;
}

/** In whole hundredths. */
export function shareOf({ acres, arable }: State): number {
  return Math.floor((100 * acres) / arable);
}

function farmerOf(name: FarmerName): Farmer {
  return {
    name,
    from: HER_HOME,
    to: HER_HOME,
    stride: 1,
    way: 3,
    turns: [],
    furrow: [],
    fuel: 0,
    stalledTicks: 0,
    trips: 0,
  };
}

function anyWildCell(state: State, rng: Rng): number[] {
  const wild = CELLS.filter((cell) => state.owners[cell] === WILD);
  return wild.length > 0 ? [rng.pick(wild)] : [];
}

function arrive(state: State, farmer: Farmer, seat: number, world: World<Cue>): void {
  const cell = farmer.to;
  state.farmers.forEach((other, otherSeat) => {
    if (other !== farmer && other.furrow.includes(cell)) stall(state, otherSeat, seat, world);
  });
  if (state.owners[cell] !== seat) {
    if (farmer.furrow.at(-1) !== cell) farmer.furrow.push(cell);
  } else if (farmer.furrow.length > 0) claim(state, farmer, seat, world);
  else harvest(state, farmer, seat, world);
}

/** Trees and water do no harm. She waits at them until she turns, and is backed out of a dead end. */
function setOff(state: State, farmer: Farmer, seat: number): void {
  const wanted =
    seat === 0 ? (farmer.turns.shift() ?? farmer.way) : chooseWay(state, seat, state.skill);
  const isFree = (way: Way): boolean => isOpen(state, beside(farmer.to, way));
  const isDeadEnd = ![1, -1].some((side) => isFree(turned(farmer.way, side)));
  const way = [wanted, farmer.way, ...(isDeadEnd ? [turned(farmer.way, 2)] : [])].find(isFree);
  farmer.from = farmer.to;
  farmer.stride = way === undefined ? 1 : farmer.stride - 1;
  if (way === undefined) return;
  farmer.way = way;
  farmer.to = beside(farmer.to, way) ?? farmer.to;
}

function drive(state: State, farmer: Farmer, seat: number, world: World<Cue>): void {
  if (farmer.stalledTicks > 0) {
    farmer.stalledTicks -= 1;
    if (farmer.stalledTicks === 0) settle(state, farmer, seat, world.rng);
    return;
  }
  let pace = PACE.usual * (seat === 0 ? 1 : lerp(0.7, 1.05, state.skill));
  if (farmer.name !== 'cow' && groundAt(state.level, farmer.to) === 'mud') pace *= PACE.muddy;
  if (groundAt(state.level, farmer.to) === 'ice') pace *= PACE.icy;
  if (isSpeeding(farmer)) {
    pace *= PACE.fuelled;
    farmer.fuel -= 1;
  }
  farmer.stride += pace;
  if (farmer.stride < 1) return;
  arrive(state, farmer, seat, world);
  if (state.owners.includes(seat)) setOff(state, farmer, seat);
  else stall(state, seat, null, world);
}

function survey(state: State): void {
  state.acres = state.owners.filter((owner) => owner === 0).length;
  if (shareOf(state) >= levelAt(state.level).goal) {
    state.phase = 'won';
    state.points += 300 * state.hearts + Math.floor((TIME_LIMIT_TICKS - state.clock) / 8);
  } else if (state.hearts <= 0 || state.clock >= TIME_LIMIT_TICKS) state.phase = 'lost';
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 2,
  move,
  start(rng, { level, options }) {
    const { rivals, sacks = 0, rabbits = 0 } = levelAt(level);
    const owners = CELLS.map((cell) =>
      ['soil', 'mud', 'ice'].includes(groundAt(level, cell)) ? WILD : BLOCKED,
    );
    const state: State = {
      level,
      skill: skillOf(options.rivals, level, LEVELS.length),
      worth: STRENGTH_WORTH[options.rivals],
      phase: 'waiting',
      clock: 0,
      owners,
      sownAt: [],
      farmers: castFrom(FARMERS, options.farmer, rivals + 1).map(farmerOf),
      crows: crowsFor(level, rng),
      rabbits: [],
      sacks: [],
      acres: 0,
      arable: owners.filter((owner) => owner === WILD).length,
      hearts: HEARTS,
      points: 0,
    };
    sow(state, 0, plotAround(state, HER_HOME, HOME_RADIUS), HER_HOME);
    state.farmers.slice(1).forEach((rival, index) => settle(state, rival, index + 1, rng));
    // Everyone starts with a ripe crop.
    state.sownAt = CELLS.map(() => -TIME_LIMIT_TICKS);
    state.sacks = range(sacks).flatMap(() => anyWildCell(state, rng));
    state.rabbits = range(rabbits).flatMap(() =>
      anyWildCell(state, rng).map((cell) => ({ cell, way: 0 as const })),
    );
    survey(state);
    return state;
  },
  play(state, { way }) {
    const her = at(state.farmers, 0);
    if (state.phase === 'waiting') {
      state.phase = 'running';
      her.way = way;
      return true;
    }
    const isTurn = (way + (her.turns.at(-1) ?? her.way)) % 2 === 1;
    if (!isTurn || her.turns.length === MOST_TURNS || her.stalledTicks > 0) return false;
    her.turns.push(way);
    return true;
  },
  tick(state, world) {
    state.clock += 1;
    state.farmers.forEach((farmer, seat) => drive(state, farmer, seat, world));
    stirPests(state, world);
    if (state.clock % 600 === 0) {
      const kept = state.sacks.filter((sack) => state.owners[sack] !== 0);
      state.sacks = [...kept, ...anyWildCell(state, world.rng)].slice(
        0,
        levelAt(state.level).sacks ?? 0,
      );
    }
    if (state.clock % 6 === 0) survey(state);
  },
  status: ({ phase, points, worth }) => ({ phase, score: points * worth }),
};
