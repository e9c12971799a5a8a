/** A flightless bird bounces down a tree that the player turns, and gathers her chicks on the way. */
import { at, clamp, type MoveOf, moves, type Rules, type World } from '@playloft/engine/rules';
import {
  type Floor,
  FLOOR_METRES,
  growTree,
  hurts,
  isOpen,
  middleOf,
  type Slice,
  SLICE_DEGREES,
  sliceAt,
  turnBetween,
  wrapped,
} from './tree';

export const BIRD_IDS = ['kiwi', 'penguin', 'kakapo', 'dodo'] as const;
export type BirdId = (typeof BIRD_IDS)[number];
export type Options = { bird: BirdId };

export interface State {
  level: number;
  bird: BirdId;
  floors: Floor[];
  /** The floor beneath her. Past the last is the nest. */
  floor: number;
  /** Metres above that floor, and metres a tick upwards. */
  height: number;
  rise: number;
  /** Where she is round the trunk, and where the player has sent her. */
  angle: number;
  aim: number;
  /** Floors passed since she last touched one. */
  dive: number;
  bestDive: number;
  isCharged: boolean;
  hearts: number;
  safeUntil: number;
  chicks: number;
  score: number;
  ticks: number;
  hasBegun: boolean;
}

export type Cue =
  | { kind: 'bounce'; slice: Slice }
  | { kind: 'pass'; dive: number; points: number }
  | { kind: 'smash' | 'clang' | 'hurt' | 'charged' | 'nest' }
  | { kind: 'chick'; chicks: number };

const move = moves.fields({ aim: moves.int(0, 359) });
export type Move = MoveOf<typeof move>;

export const GRAVITY = 0.0085;
export const BOUNCE = 0.17;
export const TURN_DEGREES = 13;
export const CHICK_DEGREES = 24;
/** Her claws find a safe slice this near to where she lands. */
const GRACE_DEGREES = 6;
const FENCE_DEGREES = 11;
const FENCE_METRES = 2.1;
const SAFE_TICKS = 100;

export const TRAITS: Record<BirdId, { hearts: number; fall: number; diveToSmash: number }> = {
  kiwi: { hearts: 3, fall: 0.17, diveToSmash: 3 },
  penguin: { hearts: 3, fall: 0.21, diveToSmash: 3 },
  kakapo: { hearts: 3, fall: 0.135, diveToSmash: 4 },
  dodo: { hearts: 2, fall: 0.17, diveToSmash: 2 },
};

function turn(state: State, floor: Floor): void {
  let step = clamp(turnBetween(state.angle, state.aim), -TURN_DEGREES, TURN_DEGREES);
  if (floor.fence !== undefined && state.height < FENCE_METRES) {
    const toFence = turnBetween(state.angle, floor.fence * SLICE_DEGREES);
    const room = Math.max(0, Math.abs(toFence) - FENCE_DEGREES);
    if (toFence * step > 0) step = clamp(step, -room, room);
  }
  state.angle = wrapped(state.angle + step);
}

function descend(state: State, { cue }: World<Cue>): void {
  state.floor += 1;
  state.height += FLOOR_METRES;
  state.dive += 1;
  state.bestDive = Math.max(state.bestDive, state.dive);
  const points = 5 * Math.min(state.dive, 8) * (1 + state.chicks);
  state.score += points;
  cue({ kind: 'pass', dive: state.dive, points });
  if (state.dive === TRAITS[state.bird].diveToSmash) {
    state.isCharged = true;
    cue({ kind: 'charged' });
  }
  if (state.floor < state.floors.length) return;
  state.score += 100 * state.hearts * (1 + state.chicks);
  cue({ kind: 'nest' });
}

function land(state: State, floor: Floor, world: World<Cue>): void {
  const { angle, ticks } = state;
  const under = [0, -GRACE_DEGREES, GRACE_DEGREES].map((side) =>
    sliceAt(floor, angle + side, ticks),
  );
  const index = under.find((near) => !hurts(at(floor.slices, near), ticks)) ?? at(under, 0);
  const slice = at(floor.slices, index);
  if (isOpen(slice, ticks)) return descend(state, world);
  const { isCharged } = state;
  state.dive = 0;
  state.isCharged = false;
  if (isCharged && !floor.isStone) {
    state.score += 50;
    state.rise = 0.05;
    world.cue({ kind: 'smash' });
    return descend(state, world);
  }
  state.height = 0;
  state.rise = BOUNCE;
  if (isCharged) world.cue({ kind: 'clang' });
  if (hurts(slice, ticks) && ticks >= state.safeUntil) {
    state.hearts -= 1;
    state.safeUntil = ticks + SAFE_TICKS;
    return world.cue({ kind: 'hurt' });
  }
  if (slice === 'brittle') floor.slices[index] = 'gap';
  if (slice === 'toadstool') {
    state.isCharged = true;
    floor.slices[index] = 'leaf';
  }
  world.cue({ kind: 'bounce', slice });
}

function gather(state: State, floor: Floor, { cue }: World<Cue>): void {
  if (floor.chick === undefined || state.height > 1.8) return;
  if (Math.abs(turnBetween(state.angle, middleOf(floor, floor.chick, state.ticks))) > CHICK_DEGREES)
    return;
  delete floor.chick;
  state.chicks += 1;
  state.score += 100;
  cue({ kind: 'chick', chicks: state.chicks });
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start: (rng, { level, options: { bird } }) => ({
    level,
    bird,
    floors: growTree(rng, level),
    floor: 0,
    height: 0,
    rise: BOUNCE,
    angle: 15,
    aim: 15,
    dive: 0,
    bestDive: 0,
    isCharged: false,
    hearts: TRAITS[bird].hearts,
    safeUntil: 0,
    chicks: 0,
    score: 0,
    ticks: 0,
    hasBegun: false,
  }),
  play(state, { aim }) {
    if (state.hasBegun && aim === state.aim) return false;
    state.aim = aim;
    state.hasBegun = true;
    return true;
  },
  tick(state, world) {
    const floor = at(state.floors, state.floor);
    state.ticks += 1;
    turn(state, floor);
    state.rise = Math.max(state.rise - GRAVITY, -TRAITS[state.bird].fall);
    state.height += state.rise;
    gather(state, floor, world);
    if (state.height <= 0) land(state, floor, world);
  },
  status({ hearts, floor, floors, hasBegun, score }) {
    if (hearts === 0) return { phase: 'lost', score };
    if (floor === floors.length) return { phase: 'won', score };
    return { phase: hasBegun ? 'running' : 'waiting', score };
  },
};
