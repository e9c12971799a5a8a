/** Soccer Sprint: dribble down three lanes past the defence, shoot, and go again faster. */
import { approach, type MoveOf, moves, type Rules, type World } from '@playloft/engine/rules';
import { unlessUsual } from '../kits/arcade/choices';
import {
  CHANCE_TICKS,
  isGoal,
  isOverTheBar,
  outcomeOf,
  placeShot,
  SHOT,
  type Shot,
  type Sweep,
  sweepAt,
  WIND_UP_TICKS,
} from './chance';
import { dribble } from './dribble';
import { layOut } from './journey';
import { knackOf, type Options } from './squad';
import { award, type Cue, FULL_FLAIR, LIVES, SPELLS, type State } from './state';
import { LANE_WIDTH } from './things';

const SIDESTEP_A_TICK = 0.26;
/** How far a shot can be aimed, in centimetres. */
export const REACH = { aim: 500, height: 320 };
const POINTS = { corner: 200, goal: 100, saved: 0, wide: 0 };

const move = moves.union([
  moves.fields({ step: moves.oneOf(['left', 'right', 'up', 'down']) }),
  moves.fields({
    aim: moves.int(-REACH.aim, REACH.aim),
    height: moves.int(0, REACH.height),
    power: moves.int(0, 100),
    bend: moves.int(-100, 100),
  }),
]);
export type Step = Extract<Move, { step: string }>['step'];
export type Move = MoveOf<typeof move>;

function loose(state: State, aim: Sweep & Pick<Shot, 'flight'>, blazing: boolean): void {
  state.shot = {
    ...aim,
    outcome: isOverTheBar(aim) ? 'wide' : outcomeOf(aim, blazing),
    blazing,
    ticks: 0,
  };
  if (blazing) state.flair = 0;
}

function strike(state: State, chance: number): void {
  const sweep = sweepAt(state.attack, chance);
  // A chance that is left too long is scuffed at the keeper.
  if (chance >= CHANCE_TICKS) loose(state, { ...sweep, target: sweep.keeper }, false);
  else loose(state, sweep, state.flair === FULL_FLAIR);
}

function followShot(state: State, shot: Shot, { rng, cue }: World<Cue>): void {
  const { outcome, blazing } = shot;
  shot.ticks += 1;
  if (shot.ticks === SHOT.strikeTick) cue({ kind: 'strike' });
  if (shot.ticks === SHOT.arrivalTick) {
    cue({ kind: 'result', outcome, points: award(state, POINTS[outcome] * (blazing ? 2 : 1)) });
    state.goals += Number(isGoal(outcome));
    state.streak = isGoal(outcome) ? state.streak + 1 : 0;
  }
  if (shot.ticks < SHOT.ticks) return;
  state.attack += 1;
  Object.assign(state, { things: layOut(state.attack, rng), z: 0, chance: null, shot: null });
  cue({ kind: 'attack' });
}

/** A hurdle and a slide each cut the other short. */
function takeStep(state: State, step: Step, { cue }: World<Cue>): boolean {
  const { spells } = state;
  if (step === 'up' || step === 'down') {
    const spell = step === 'up' ? 'air' : 'slide';
    if (spells[spell] > 0) return false;
    Object.assign(spells, { air: 0, slide: 0, [spell]: SPELLS[spell] });
    cue({ kind: step === 'up' ? 'leap' : 'slide' });
    return true;
  }
  const lane = state.lane + (step === 'left' ? -1 : 1);
  if (Math.abs(lane) > 1 || spells.skid > 0) return false;
  state.lane = lane;
  cue({ kind: 'sidestep' });
  return true;
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,

  start: (rng, { options }) => ({
    runner: unlessUsual(options.runner, 'sol'),
    begun: false,
    attack: 0,
    things: layOut(0, rng),
    lane: 0,
    x: 0,
    z: 6,
    spells: { air: 0, slide: 0, skid: 0, safe: 0, magnet: 0, rocket: 0 },
    booted: knackOf(options.runner).isBooted,
    flair: knackOf(options.runner).isFiredUp ? FULL_FLAIR : 0,
    chance: null,
    shot: null,
    lives: LIVES,
    goals: 0,
    streak: 0,
    score: 0,
  }),

  play(state, played, world) {
    const { attack, chance } = state;
    if (chance === null) {
      const taken = 'step' in played && takeStep(state, played.step, world);
      state.begun ||= taken;
      return taken;
    }
    if (state.shot || chance < WIND_UP_TICKS || ('step' in played && played.step !== 'up'))
      return false;
    if ('step' in played) strike(state, chance);
    else
      loose(
        state,
        placeShot(played, { attack, chance }, knackOf(state.runner).stray, world.rng),
        state.flair === FULL_FLAIR,
      );
    return true;
  },
  tick(state, world) {
    state.x = approach(state.x, state.lane * LANE_WIDTH, SIDESTEP_A_TICK);
    for (const spell of ['air', 'slide', 'skid'] as const)
      state.spells[spell] = Math.max(0, state.spells[spell] - 1);
    if (state.shot) return followShot(state, state.shot, world);
    if (state.chance === null) return dribble(state, world);
    state.chance += 1;
    if (state.chance === CHANCE_TICKS) strike(state, state.chance);
  },

  status: ({ begun, lives, score }) => ({
    phase: lives <= 0 ? 'lost' : begun ? 'running' : 'waiting',
    score,
  }),
};
