/** A frog bounces up a beanstalk ahead of the mist. Three flowers of a kind in a row make her soar. */
import {
  approach,
  clamp,
  type MoveOf,
  moves,
  type Rules,
  vec,
  type World,
} from '@playloft/engine/rules';
import { BLOOMS, growRow, gustOf, opennessOf, placeAt, tierAt } from './stalk';
import { type Cue, type Frog, HALF_WIDTH, type Options, type Perch, type State } from './state';

const move = moves.fields({ x: moves.int(-HALF_WIDTH, HALF_WIDTH) });
export type Move = MoveOf<typeof move>;

export const GRAVITY = 0.29;
export const RISE = { bounce: 9.4, toadstool: 14.5, bouquet: 16.5 };
export const STEERING = 7;
export const FOOTHOLD = 44;
export const POSY_SIZE = 3;
export const BELOW_HIGHEST = 300;
export const UNITS_A_POINT = 10;
const GROWN_AHEAD = 900;
const WASP = { sting: 24, stomp: 36 };
const SAFE_TICKS = 100;
const POINTS = { bouquet: 30, stomp: 50, butterfly: 20 };
const BUTTERFLY_REACH = 46;
const LONGEST_CHAIN = 5;

export function livesOf(frog: Frog): number {
  return frog === 'tomato' ? 4 : 3;
}

function pick(state: State, perch: Perch, { cue }: World<Cue>): void {
  const bloom = BLOOMS.find((one) => one === perch.plant);
  if (!bloom || perch.bouncedAt !== null) return;
  const { posy } = state;
  if (posy.bloom === null || posy.bloom === bloom) state.posy = { bloom, count: posy.count + 1 };
  else if (state.hasButterfly) {
    posy.count += 1;
    state.hasButterfly = false;
    cue({ kind: 'pollinated', at: { x: state.x, y: state.y } });
  } else Object.assign(state, { posy: { bloom, count: 1 }, bouquets: 0 });
  if (state.posy.count < POSY_SIZE) return;
  state.bouquets += 1;
  const points = POINTS.bouquet * Math.min(LONGEST_CHAIN, state.bouquets);
  state.bonus += points;
  Object.assign(state, { posy: { bloom: null, count: 0 }, isSoaring: true });
  state.rise = RISE.bouquet * (state.frog === 'dart' ? 1.1 : 1);
  cue({ kind: 'bouquet', at: { x: state.x, y: state.y }, inARow: state.bouquets, points });
}

function hurt(state: State, kind: 'stung' | 'fell', { cue }: World<Cue>): void {
  if (kind === 'stung' && (state.isSoaring || state.ticks < state.safeUntil)) return;
  Object.assign(state, {
    posy: { bloom: null, count: 0 },
    bouquets: 0,
    safeUntil: state.ticks + SAFE_TICKS,
  });
  state.lives -= 1;
  cue({ kind, at: { x: state.x, y: state.y } });
  if (kind === 'fell') Object.assign(state, { rise: RISE.bouquet, isSoaring: true });
}

function land(state: State, from: number, world: World<Cue>): void {
  const { x, y, ticks } = state;
  const perch = state.perches.find(
    (one) =>
      one.y >= from &&
      one.y <= y &&
      Math.abs(placeAt(one, ticks) - x) < FOOTHOLD - (one.plant === 'thistle' ? 16 : 0) &&
      opennessOf(one, ticks) > 0,
  );
  if (!perch && y < 0) return;
  state.y = perch?.y ?? 0;
  state.rise = RISE[perch?.plant === 'toadstool' ? 'toadstool' : 'bounce'];
  if (!perch) return;
  if (perch.plant === 'thistle') hurt(state, 'stung', world);
  if (perch.plant === 'clock') state.perches = state.perches.filter((other) => other !== perch);
  pick(state, perch, world);
  perch.bouncedAt = ticks;
  world.cue({ kind: 'bounced', at: { x, y: perch.y }, plant: perch.plant, posy: state.posy.count });
}

function meetWasps(state: State, world: World<Cue>): void {
  state.wasps = state.wasps.filter((wasp) => {
    const spot = { x: placeAt(wasp, state.ticks), y: wasp.y };
    const distance = vec.distance(spot, { x: state.x, y: state.y - 18 });
    const isStomp =
      distance < WASP.stomp && (state.isSoaring || (state.rise < 0 && state.y - 18 < wasp.y));
    if (isStomp) {
      state.rise = Math.max(state.rise, RISE.toadstool);
      state.bonus += POINTS.stomp;
      world.cue({ kind: 'stomped', at: spot });
    } else if (distance < WASP.sting) hurt(state, 'stung', world);
    return !isStomp && wasp.y < state.mist + 100;
  });
}

function meetButterflies(state: State, { cue }: World<Cue>): void {
  state.butterflies = state.butterflies.filter((butterfly) => {
    const spot = { x: placeAt(butterfly, state.ticks), y: butterfly.y };
    if (vec.distance(spot, { x: state.x, y: state.y - 18 }) > BUTTERFLY_REACH)
      return butterfly.y < state.mist + 100;
    state.hasButterfly = true;
    state.bonus += POINTS.butterfly;
    cue({ kind: 'befriended', at: spot });
    return false;
  });
}

function climb(state: State, { rng, cue }: World<Cue>): void {
  const tier = tierAt(state.y);
  if (tier > tierAt(state.highest)) cue({ kind: 'reached', at: { x: state.x, y: state.y }, tier });
  state.highest = Math.min(state.highest, state.y);
  const creep = (0.15 - state.highest / 15_000) * (state.frog === 'moon' ? 0.85 : 1);
  state.mist = Math.min(state.mist - creep, state.highest + BELOW_HIGHEST);
  state.perches = state.perches.filter(({ y }) => y < state.mist + 100);
  while (state.crest.y > state.y - GROWN_AHEAD) growRow(state, rng);
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start(rng, { options }) {
    const state: State = {
      ...options,
      ticks: 0,
      x: 0,
      y: 0,
      target: 0,
      rise: RISE.bounce,
      perches: [],
      wasps: [],
      butterflies: [],
      hasButterfly: false,
      crest: { x: 0, y: 0 },
      nextId: 0,
      posy: { bloom: null, count: 0 },
      isSoaring: false,
      bouquets: 0,
      safeUntil: 0,
      highest: 0,
      mist: BELOW_HIGHEST,
      lives: livesOf(options.frog),
      bonus: 0,
      hasLeapt: false,
    };
    while (state.crest.y > -GROWN_AHEAD) growRow(state, rng);
    return state;
  },
  play(state, { x }) {
    Object.assign(state, { target: x, hasLeapt: true });
    return true;
  },
  tick(state, world) {
    const from = state.y;
    state.ticks += 1;
    state.x = clamp(
      approach(state.x, state.target + gustOf(state), STEERING),
      18 - HALF_WIDTH,
      HALF_WIDTH - 18,
    );
    state.y -= state.rise;
    state.rise -= GRAVITY;
    state.isSoaring &&= state.rise > 0;
    if (state.y > from) land(state, from, world);
    meetWasps(state, world);
    meetButterflies(state, world);
    if (state.y > state.mist + 40 && state.rise < 0) hurt(state, 'fell', world);
    climb(state, world);
  },
  status({ lives, hasLeapt, highest, bonus }) {
    const score = Math.floor(Math.abs(highest) / UNITS_A_POINT) + bonus;
    return { phase: lives <= 0 ? 'lost' : hasLeapt ? 'running' : 'waiting', score };
  },
};
