/** Kick Heads: a cup of three one-against-one matches, or a single match for two people. */
import {
  at,
  type MoveOf,
  moves,
  type Rng,
  type Rules,
  vec,
  type Vec,
  type World,
} from '@playloft/engine/rules';
import { unlessUsual } from '../kits/arcade/choices';
import { forwardOf, IDLE, type Knock, type Match, type Player, scorerOf, stepMatch } from './match';
import { tacticsOf } from './tactics';
import {
  type Cup,
  CUPS,
  type HeroId,
  KICK,
  LENGTHS,
  MATCH,
  type Options,
  type Power,
  POWER_TICKS,
  POWERS,
  PRIZE,
  ROUNDS,
} from './tuning';

const POINTS = { goal: 100, match: 500, cleanSheet: 200 };
const STARTING_X = 140;
const STALL = { reach: 45, ticks: 130 };

export interface State extends Match {
  cup: Cup;
  length?: Options['length'];
  /** False before each match, until a player moves. */
  live: boolean;
  ticks: number;
  /** The celebration of a goal, during which the clock stops. */
  pause: { scorer: number; ticksLeft: number } | null;
  /** Where the ball was when it last got anywhere, and how long ago that was. */
  stall: Vec & { ticks: number };
  results: number[][];
  verdict: 'won' | 'lost' | 'drawn' | null;
  score: number;
}

const move = moves.fields({
  seat: moves.int(0, 1),
  run: moves.int(-1, 1),
  jump: moves.flag(),
  kick: moves.flag(),
});
export type Move = MoveOf<typeof move>;

export type Cue =
  | Knock
  | { kind: 'whistle' }
  | { kind: 'extra-time' }
  | { kind: 'throw-in' }
  | { kind: 'goal'; seat: number }
  | { kind: 'prize'; power: Power; seat: number };

export const fullTimeOf = ({ length = 'short' }: State): number => MATCH.ticks * LENGTHS[length];

function lineUp(cup: Cup, round: number, hero: HeroId | undefined): Match {
  // The legends play as the Gold Cup's rivals do, with larger heads.
  const rivalKnack = cup === 'legends' ? 'moose' : undefined;
  const playerAt = (seat: number): Player => ({
    x: -forwardOf(seat) * STARTING_X,
    y: 0,
    velocity: { x: 0, y: 0 },
    controls: IDLE,
    pace: seat === 1 && cup !== 'friend' ? CUPS[cup].skill.pace : 1,
    hero: seat === 0 ? hero : rivalKnack,
    swing: KICK.ticks,
    goals: 0,
  });
  return {
    round,
    isGentle: cup === 'playground' || undefined,
    players: [0, 1].map(playerAt),
    ball: { x: 0, y: -170, velocity: { x: 0, y: 0 }, angle: 0 },
    lastTouch: 0,
    prize: null,
    boost: null,
  };
}

const worthOf = ({ cup }: State): number => (cup === 'friend' ? 1 : CUPS[cup].worth);

/** The ball is thrown in towards whoever conceded. */
function restart(state: State, scorer: number, rng: Rng): void {
  const { ball, players } = lineUp(state.cup, state.round, at(state.players, 0).hero);
  state.players = players.map((player, seat) => {
    const { goals, controls, pace } = at(state.players, seat);
    return { ...player, goals, controls, pace };
  });
  state.ball = { ...ball, velocity: { x: forwardOf(scorer) * rng.range(0.6, 1.6), y: -1 } };
  state.pause = null;
}

function runPrizes(state: State, { rng, cue }: World<Cue>): void {
  const { prize, boost, ball } = state;
  if (boost) boost.ticksLeft -= 1;
  if (boost?.ticksLeft === 0) state.boost = null;
  if (state.ticks % PRIZE.everyTicks === PRIZE.everyTicks / 2) {
    state.prize = { x: rng.range(-130, 130), y: rng.range(-170, -95), power: rng.pick(POWERS) };
  }
  if (!prize || vec.distance(prize, ball) > PRIZE.radius + at(ROUNDS, state.round).radius) return;
  state.boost = { power: prize.power, seat: state.lastTouch, ticksLeft: POWER_TICKS[prize.power] };
  state.prize = null;
  cue({ kind: 'prize', power: prize.power, seat: state.lastTouch });
}

/** A ball that is wedged between the players, or left lying, is thrown up again. */
function breakStall(state: State, { rng, cue }: World<Cue>): void {
  const { ball, stall } = state;
  stall.ticks += 1;
  if (vec.distance(ball, stall) > STALL.reach) state.stall = { x: ball.x, y: ball.y, ticks: 0 };
  if (state.stall.ticks < STALL.ticks) return;
  state.ball = { x: ball.x / 2, y: -200, velocity: { x: rng.range(-2, 2), y: 0 }, angle: 0 };
  cue({ kind: 'throw-in' });
}

function checkFullTime(state: State, { cue }: World<Cue>): void {
  const [scored, conceded] = [at(state.players, 0).goals, at(state.players, 1).goals];
  const fullTime = fullTimeOf(state);
  if (state.ticks < fullTime) return;
  if (scored === conceded && state.ticks < fullTime + MATCH.extraTicks) {
    if (state.ticks === fullTime) cue({ kind: 'extra-time' });
    return;
  }
  cue({ kind: 'whistle' });
  state.results.push([scored, conceded]);
  if (scored > conceded)
    state.score +=
      worthOf(state) *
      (POINTS.match * (state.round + 1) + (conceded === 0 ? POINTS.cleanSheet : 0));
  if (state.cup === 'friend') state.verdict = scored === conceded ? 'drawn' : 'won';
  else if (scored <= conceded) state.verdict = 'lost';
  else if (state.round === ROUNDS.length - 1) state.verdict = 'won';
  else
    Object.assign(state, lineUp(state.cup, state.round + 1, at(state.players, 0).hero), {
      live: false,
      ticks: 0,
    });
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,

  start(_rng, { options }) {
    const { cup } = options;
    return {
      ...lineUp(cup, 0, unlessUsual(options.hero, 'rio')),
      cup,
      length: unlessUsual(options.length, 'short'),
      live: false,
      ticks: 0,
      pause: null,
      stall: { x: 0, y: 0, ticks: 0 },
      results: [],
      verdict: null,
      score: 0,
    };
  },

  play(state, { seat, ...controls }, { rng, cue }) {
    if (seat === 1 && state.cup !== 'friend') return false;
    at(state.players, seat).controls = controls;
    if (state.live) return true;
    state.live = true;
    restart(state, 1, rng);
    cue({ kind: 'whistle' });
    return true;
  },

  tick(state, world) {
    const { cup, pause } = state;
    if (cup !== 'friend' && state.ticks % CUPS[cup].skill.reactionTicks === 0) {
      at(state.players, 1).controls = tacticsOf(state, 1);
    }
    stepMatch(state, world.cue);
    if (pause) {
      // The net soaks up the shot.
      state.ball.velocity.x *= 0.7;
      pause.ticksLeft -= 1;
      if (pause.ticksLeft > 0) return;
      restart(state, pause.scorer, world.rng);
      return checkFullTime(state, world);
    }
    state.ticks += 1;
    runPrizes(state, world);
    breakStall(state, world);
    const scorer = scorerOf(state);
    if (scorer === undefined) return checkFullTime(state, world);
    at(state.players, scorer).goals += 1;
    if (scorer === 0)
      state.score += Math.round((POINTS.goal * worthOf(state) * MATCH.ticks) / fullTimeOf(state));
    state.pause = { scorer, ticksLeft: MATCH.goalPauseTicks };
    world.cue({ kind: 'goal', seat: scorer });
  },

  status: ({ verdict, live, score }) => ({
    phase: verdict ?? (live ? 'running' : 'waiting'),
    score,
  }),
};
