import {
  at,
  minBy,
  range,
  type Rules,
  TICKS_PER_SECOND,
  vec,
  type World,
} from '@playloft/engine/rules';
import { peopleIn } from '../kits/cups/entrants';
import { type Input, inputMove, type InputMove, leanOf, noInput } from '../kits/cups/input';
import { roundOf, tourScore } from '../kits/cups/tour';
import {
  A_SIDE,
  HALF_LENGTH,
  isKeeper,
  outfieldOf,
  rollBall,
  teamOf,
  wayOf,
  withinCage,
} from './cage';
import { contest, give, pass, shoot, slide } from './kicks';
import { choose, jostle, movePlayer } from './running';
import type { Cue, Mover, Options, State } from './state';
import { inputFor, placeOf } from './tactics';

export type Move = InputMove;

export const MATCH_TICKS = 90 * TICKS_PER_SECOND;
/** A level match goes on to a golden goal, for this long. */
export const EXTRA_TICKS = 45 * TICKS_PER_SECOND;
const PAUSE_TICKS = { 'kick-off': 40, goal: 110 };
const KEEPER_HOLD_TICKS = 45;
const POINTS = { goal: 150, conceded: -50, win: 500 };

function enter(state: State, step: State['step']): void {
  Object.assign(state, { step, stepTicks: 0 });
}

export function leadOf({ teams }: State): number {
  return at(teams, 0).goals - at(teams, 1).goals;
}

function lineUp(state: State, team: number): void {
  for (const player of state.players) {
    const way = wayOf(teamOf(player.id));
    const { x, y } = placeOf(player.id);
    const back = isKeeper(player.id) ? x : 0.7 * x - 6;
    Object.assign(player, {
      x: back * way,
      y,
      velocity: { x: 0, y: 0 },
      facing: { x: way, y: 0 },
      slideTicks: 0,
      shyTicks: 0,
    });
  }
  const taker = Object.assign(at(state.players, team * A_SIDE + 3), {
    x: -0.6 * wayOf(team),
    y: 0,
  });
  Object.assign(state.ball, { x: 0, y: 0, velocity: { x: 0, y: 0 }, holder: taker.id });
  give(state, taker);
}

function take(state: State, team: number, input: Input, world: World<Cue>): void {
  const side = at(state.teams, team);
  const player = at(state.players, side.chosen);
  const [main, other] = [input.main && !side.input.main, input.other && !side.input.other];
  const lean = leanOf(input);
  side.input = input;
  if (state.step !== 'live') return;
  if (state.ball.holder === player.id) {
    if (main) shoot(state, player, lean.y, world);
    else if (other)
      pass(state, player, vec.length(lean) > 0 ? vec.normalize(lean) : player.facing, world);
  } else if (main) {
    slide(state, player, world);
  } else if (other) {
    const mates = outfieldOf(state, team).filter((mate) => mate !== player);
    side.chosen = (minBy(mates, (mate) => vec.distance(mate, state.ball)) ?? player).id;
  }
}

function moveBall(state: State, world: World<Cue>): void {
  const { ball } = state;
  ball.ticks += 1;
  if (ball.holder === null) {
    if (!rollBall(ball) || state.step !== 'live') return;
    ball.isOffWall = true;
    return world.cue({ kind: 'wall' });
  }
  const holder = at(state.players, ball.holder);
  Object.assign(
    ball,
    withinCage(vec.mix(ball, vec.add(holder, vec.scale(holder.facing, 0.7)), 0.5), 0.4),
    { velocity: { ...holder.velocity } },
  );
  if (isKeeper(holder.id) && ball.ticks > KEEPER_HOLD_TICKS)
    pass(state, holder, { x: 0.3 * wayOf(teamOf(holder.id)), y: 0 }, world);
}

function playOn(state: State, world: World<Cue>): void {
  const { ball } = state;
  state.ticks += 1;
  if (Math.abs(ball.x) > HALF_LENGTH) {
    const team = ball.x > 0 ? 0 : 1;
    at(state.teams, team).goals += 1;
    world.cue({ kind: 'goal', team, passes: state.passes, isOffWall: ball.isOffWall });
    return enter(state, 'goal');
  }
  contest(state, world);
  if (ball.isShot && ball.ticks < 60) return;
  if (state.ticks < MATCH_TICKS + (leadOf(state) === 0 ? EXTRA_TICKS : 0)) return;
  world.cue({ kind: 'whistle' });
  enter(state, 'over');
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move: inputMove,

  start(_rng, { level, options }) {
    const still = (): Mover => ({ x: 0, y: 0, velocity: { x: 0, y: 0 } });
    const state: State = {
      level,
      ...options,
      step: 'ready',
      stepTicks: 0,
      ticks: 0,
      players: range(2 * A_SIDE).map((id) => ({
        ...still(),
        id,
        facing: { x: 1, y: 0 },
        slideTicks: 0,
        shyTicks: 0,
      })),
      teams: range(2).map((team) => ({ input: noInput(), chosen: team * A_SIDE + 3, goals: 0 })),
      ball: { ...still(), holder: null, ticks: 0, kicker: 0, isShot: false, isOffWall: false },
      passes: 0,
      shots: 0,
    };
    lineUp(state, 0);
    return state;
  },

  play(state, { seat, ...input }, world) {
    if (seat >= peopleIn(state)) return false;
    if (state.step === 'ready') enter(state, 'live');
    take(state, seat, input, world);
    return true;
  },

  tick(state, world) {
    state.stepTicks += 1;
    if (state.step === 'kick-off')
      return state.stepTicks < PAUSE_TICKS['kick-off'] ? undefined : enter(state, 'live');
    for (const team of range(2)) choose(state, team);
    if (peopleIn(state) === 1)
      take(state, 1, inputFor(state, 1, roundOf(state.level), world.rng), world);
    for (const player of state.players) movePlayer(state, player);
    jostle(state);
    moveBall(state, world);
    if (state.step === 'live') return playOn(state, world);
    if (state.stepTicks < PAUSE_TICKS.goal) return;
    if (state.ticks >= MATCH_TICKS && leadOf(state) !== 0) return enter(state, 'over');
    lineUp(state, state.ball.x > 0 ? 1 : 0);
    enter(state, 'kick-off');
  },

  status(state) {
    const lead = leadOf(state);
    const isWon = state.step === 'over' && lead > 0;
    const win = isWon ? Math.max(0, POINTS.win + POINTS.conceded * at(state.teams, 1).goals) : 0;
    const score = tourScore(
      state.level,
      POINTS.goal * at(state.teams, 0).goals + 5 * Math.min(state.shots, 10) + win,
    );
    if (state.step !== 'over')
      return { phase: state.step === 'ready' ? 'waiting' : 'running', score };
    if (lead === 0) return { phase: 'drawn', score };
    return { phase: isWon || state.company === 'friend' ? 'won' : 'lost', score };
  },
};
