/** Soccer Sprint: dribble down three lanes past the defence, shoot, and go again faster. */
import { approach, type MoveOf, moves, type Rules, type World } from '@playloft/engine/rules';
import {
  GOAL,
  isLow,
  isPrize,
  LANE_WIDTH,
  layOut,
  lengthOf,
  placeOf,
  speedOf,
  sweepAt,
  type Thing,
} from './attack';

export const LIVES = 3;
export const HURDLE_TICKS = 38;
export const CHANCE_TICKS = 330;
export const SHOT = { flightTicks: 22, ticks: 85, keeperReach: 1.45, corner: 2.6 };
/** A tap meant as a last hurdle must not waste the shot. */
export const WIND_UP_TICKS = 18;
const SIDESTEP_A_TICK = 0.26;
const REACH = { tackle: 0.85, prize: 1.2 };
const SAFE_TICKS = 60;
const POINTS = { star: 10, hurdle: 15, goal: 100 };
const HIGHEST_MULTIPLIER = 5;

export type Outcome = 'goal' | 'corner' | 'saved' | 'wide';

export interface State {
  begun: boolean;
  attack: number;
  things: Thing[];
  lane: number;
  x: number;
  z: number;
  /** Ticks left in the air, and of immunity after a tackle. */
  airTicks: number;
  safeTicks: number;
  booted: boolean;
  /** Ticks since the runner reached the box. */
  chance: number | null;
  shot: { target: number; keeper: number; outcome: Outcome; ticks: number } | null;
  lives: number;
  goals: number;
  streak: number;
  score: number;
}

const move = moves.fields({ step: moves.oneOf(['left', 'right', 'up']) });
export type Move = MoveOf<typeof move>;

export type Cue =
  | {
      kind: 'sidestep' | 'leap' | 'strike' | 'tackled' | 'barged' | 'attack' | 'prize' | 'hurdled';
      points?: number;
    }
  | { kind: 'result'; outcome: Outcome; points: number };

export const multiplierOf = ({ streak }: State): number => Math.min(HIGHEST_MULTIPLIER, streak + 1);

export function outcomeOf({ target, keeper }: { target: number; keeper: number }): Outcome {
  if (Math.abs(target) > GOAL.halfWidth - 0.1) return 'wide';
  if (Math.abs(target - keeper) < SHOT.keeperReach) return 'saved';
  return Math.abs(target) > SHOT.corner ? 'corner' : 'goal';
}

function award(state: State, base: number): number {
  const points = base * multiplierOf(state);
  state.score += points;
  return points;
}

function meet(state: State, thing: Thing, { cue }: World<Cue>): void {
  const gap = Math.abs(placeOf(thing, state.z).x - state.x);
  if (gap > (isPrize(thing) ? REACH.prize : REACH.tackle)) return;
  if (isLow(thing) && state.airTicks > 0)
    return cue({ kind: 'hurdled', points: award(state, POINTS.hurdle) });
  thing.met = true;
  if (isPrize(thing)) {
    state.booted ||= thing.kind === 'boot';
    return cue({ kind: 'prize', points: award(state, POINTS.star) });
  }
  if (state.safeTicks > 0) return;
  cue({ kind: state.booted ? 'barged' : 'tackled' });
  if (!state.booted)
    Object.assign(state, { lives: state.lives - 1, safeTicks: SAFE_TICKS, streak: 0 });
  state.booted = false;
}

/** Things are met as they are passed, however long the stride. */
function dribble(state: State, world: World<Cue>): void {
  const from = state.z;
  state.z += speedOf(state.attack) * (1 - (0.6 * state.safeTicks) / SAFE_TICKS);
  state.safeTicks = Math.max(0, state.safeTicks - 1);
  for (const thing of state.things)
    if (thing.z > from && thing.z <= state.z) meet(state, thing, world);
  if (state.z >= lengthOf(state.attack)) Object.assign(state, { chance: 0, lane: 0, safeTicks: 0 });
}

function strike(state: State, chance: number, { cue }: World<Cue>): void {
  const sweep = sweepAt(state.attack, chance);
  // A chance that is left too long is scuffed at the keeper.
  const aim = chance < CHANCE_TICKS ? sweep : { ...sweep, target: sweep.keeper };
  state.shot = { ...aim, outcome: outcomeOf(aim), ticks: 0 };
  cue({ kind: 'strike' });
}

function followShot(
  state: State,
  shot: NonNullable<State['shot']>,
  { rng, cue }: World<Cue>,
): void {
  shot.ticks += 1;
  if (shot.ticks === SHOT.flightTicks) {
    const worth = { corner: 2, goal: 1, saved: 0, wide: 0 }[shot.outcome];
    cue({ kind: 'result', outcome: shot.outcome, points: award(state, worth * POINTS.goal) });
    state.goals += Math.sign(worth);
    state.streak = worth > 0 ? state.streak + 1 : 0;
  }
  if (shot.ticks < SHOT.ticks) return;
  Object.assign(state, {
    attack: state.attack + 1,
    things: layOut(state.attack + 1, rng),
    z: 0,
    chance: null,
    shot: null,
  });
  cue({ kind: 'attack' });
}

export const rules: Rules<State, Move, Cue> = {
  version: 1,
  move,

  start: (rng) => ({
    begun: false,
    attack: 0,
    things: layOut(0, rng),
    lane: 0,
    x: 0,
    z: 4,
    airTicks: 0,
    safeTicks: 0,
    booted: false,
    chance: null,
    shot: null,
    lives: LIVES,
    goals: 0,
    streak: 0,
    score: 0,
  }),

  play(state, { step }, world) {
    if (state.chance !== null) {
      if (step !== 'up' || state.shot || state.chance < WIND_UP_TICKS) return false;
      strike(state, state.chance, world);
      return true;
    }
    const lane = state.lane + Number(step === 'right') - Number(step === 'left');
    if (step === 'up' ? state.airTicks > 0 : Math.abs(lane) > 1) return false;
    if (step === 'up') state.airTicks = HURDLE_TICKS;
    state.lane = lane;
    state.begun = true;
    world.cue({ kind: step === 'up' ? 'leap' : 'sidestep' });
    return true;
  },

  tick(state, world) {
    state.x = approach(state.x, state.lane * LANE_WIDTH, SIDESTEP_A_TICK);
    state.airTicks = Math.max(0, state.airTicks - 1);
    if (state.shot) return followShot(state, state.shot, world);
    if (state.chance === null) return dribble(state, world);
    state.chance += 1;
    if (state.chance === CHANCE_TICKS) strike(state, state.chance, world);
  },

  status: ({ begun, lives, score }) => ({
    phase: lives <= 0 ? 'lost' : begun ? 'running' : 'waiting',
    score,
  }),
};
