import { approach, type Rules, TICKS_PER_SECOND, type World } from '@playloft/engine/rules';
import { FULL_LOCK } from '../kits/racing/wheel';
import { BLOCK_WIDTH, layRoad, LEAP_SECONDS, RAMP_METRES, sideOf, speedAt } from './road';
import {
  type Cue,
  type Move,
  move,
  type Options,
  type Orb,
  ORBS,
  type Slab,
  type State,
} from './state';

export const FLARE_HEAT = 15;
export const FLARE_TICKS = 240;
export const SIDE_SPEED = 11;
export const TILT_SPEED = 3;
export const RAMP_HEIGHT = 0.9;
/** The share of the gap to the wanted sideways speed that a tick closes. */
export const GRIP = { stone: 0.15, ramp: 0.15, glass: 0.055 };
export const POINTS = { smash: 60, graze: 25, heart: 200 };
const GRACE_TICKS = 45;
const GRAVITY = 34;
/** She stays on with her middle this far past an edge, and climbs a lip this high. */
const OVERHANG = 0.45;
const LIP = 0.7;
const FALL_METRES = 12;
const GRAZE_METRES = 0.45;
const DT = 1 / TICKS_PER_SECOND;

export function radiusOf({ heat }: Pick<State, 'heat'>): number {
  return 0.8 + 0.03 * heat;
}

export function speedOf({ hour, orb, orbId }: State): number {
  return speedAt(hour, orb.along) * orb.pace * ORBS[orbId].pace;
}

export function slabUnder({ road, orb }: State): Slab | undefined {
  return road.slabs.find(
    (slab) =>
      orb.along >= slab.along &&
      orb.along <= slab.along + slab.length + 0.01 &&
      Math.abs(orb.side - sideOf(slab, orb.along)) < slab.width / 2 + OVERHANG,
  );
}

function orbAt(along: number): Orb {
  return { along, side: 0, height: 0, sideSpeed: 0, rise: 0, pace: 0.3 };
}

function loseHeart(state: State): void {
  Object.assign(state, {
    hearts: state.hearts - 1,
    heat: 0,
    flareTicks: 0,
    graceTicks: GRACE_TICKS,
  });
}

function roll(state: State, world: World<Cue>): void {
  const { orb, controls } = state;
  const left = orb.height > -LIP ? slabUnder(state) : undefined;
  const slope = orb.height === 0 ? (left?.tilt ?? 0) : 0;
  const wanted = ((controls?.steer ?? 0) / FULL_LOCK) * SIDE_SPEED + slope * TILT_SPEED;
  orb.sideSpeed += (wanted - orb.sideSpeed) * GRIP[left?.surface ?? 'stone'];
  orb.side += orb.sideSpeed * DT;
  orb.pace = approach(orb.pace, 1, 0.02);
  orb.along += speedOf(state) * DT;

  if (left?.surface === 'ramp' && orb.along > left.along + left.length) {
    // Every leap is as long as its gap needs, however slowly she comes.
    const seconds = (LEAP_SECONDS * speedAt(state.hour, orb.along)) / speedOf(state);
    orb.rise = (GRAVITY * seconds) / 2 - RAMP_HEIGHT / seconds;
    return world.cue({ kind: 'leap' });
  }
  const slab = slabUnder(state);
  const floor =
    slab?.surface === 'ramp' ? (RAMP_HEIGHT * (orb.along - slab.along)) / RAMP_METRES : 0;
  const wasAbove = orb.height > -LIP;
  orb.rise -= GRAVITY * DT;
  orb.height += orb.rise * DT;
  if (!slab || !wasAbove || orb.height > floor) return;
  if (orb.rise < -6) world.cue({ kind: 'land' });
  orb.height = floor;
  orb.rise = 0;
}

function meetBlocks(state: State, world: World<Cue>): void {
  const { orb, road } = state;
  for (const block of road.blocks) {
    if (block.fate || orb.along < block.along - 1) continue;
    const place = { along: block.along, side: sideOf(block, orb.along) };
    const gap = Math.abs(orb.side - place.side) - BLOCK_WIDTH / 2 - 0.8 * radiusOf(state);
    const isSolid = !block.isRaised && orb.height > -LIP;
    block.fate = isSolid && gap < 0 ? 'smashed' : 'passed';
    if (!isSolid || gap > GRAZE_METRES) continue;
    if (gap >= 0) {
      state.points += POINTS.graze;
      world.cue({ kind: 'graze', place });
    } else if (state.flareTicks > 0 || state.graceTicks > 0) {
      if (state.flareTicks > 0) state.points += POINTS.smash;
      world.cue({ kind: 'smash', place });
    } else {
      loseHeart(state);
      orb.pace = 0.45;
      world.cue({ kind: 'hit', place });
    }
  }
}

function gatherSparks(state: State, world: World<Cue>): void {
  const { orb, road } = state;
  const reach = radiusOf(state) + ORBS[state.orbId].reach;
  const index = road.sparks.findIndex(
    ({ along, side }) => Math.abs(along - orb.along) < 1.4 && Math.abs(side - orb.side) < reach,
  );
  if (index < 0 || orb.height < -LIP) return;
  road.sparks.splice(index, 1);
  state.gathered += 1;
  state.points += 10 + 2 * state.heat;
  state.heat = Math.min(FLARE_HEAT, state.heat + 1);
  world.cue({ kind: 'spark', heat: state.heat });
  if (state.heat < FLARE_HEAT || state.flareTicks > 0) return;
  state.flareTicks = FLARE_TICKS;
  world.cue({ kind: 'flare' });
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start(rng, { level, options }) {
    const road = layRoad(level, rng);
    return {
      hour: level,
      orbId: options.orb,
      road,
      orb: orbAt(0),
      controls: null,
      hearts: ORBS[options.orb].hearts,
      heat: 0,
      flareTicks: 0,
      graceTicks: 0,
      gathered: 0,
      laid: road.sparks.length,
      points: 0,
    };
  },
  play(state, controls) {
    state.controls = { ...controls };
    return true;
  },
  tick(state, world) {
    const { road } = state;
    state.graceTicks = Math.max(0, state.graceTicks - 1);
    if (state.flareTicks === 1) Object.assign(state, { heat: 0, graceTicks: GRACE_TICKS });
    state.flareTicks = Math.max(0, state.flareTicks - 1);
    roll(state, world);
    meetBlocks(state, world);
    gatherSparks(state, world);
    if (state.orb.height < -FALL_METRES) {
      loseHeart(state);
      // She has flown on while falling, so the rest is looked for a second back.
      const edge = state.orb.along - speedOf(state);
      if (state.hearts > 0)
        state.orb = orbAt(Math.max(0, ...road.rests.filter((rest) => rest < edge)));
      world.cue({ kind: 'fall' });
    } else if (isHome(state)) {
      state.points += POINTS.heart * state.hearts;
      world.cue({ kind: 'home' });
    }
  },
  status(state) {
    const score = Math.round(state.points * ORBS[state.orbId].worth);
    if (state.hearts === 0) return { phase: 'lost', score };
    if (isHome(state)) return { phase: 'won', score };
    return { phase: state.controls ? 'running' : 'waiting', score };
  },
};

export function isHome({ orb, road }: State): boolean {
  return orb.along >= road.length && orb.height >= 0;
}
