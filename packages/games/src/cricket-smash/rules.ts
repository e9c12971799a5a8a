import {
  lerp,
  type MoveOf,
  moves,
  type Rng,
  type Rules,
  type Vec,
  type World,
} from '@playloft/engine/rules';
import { giftsOf } from '../kits/cups/entrants';
import { fly } from '../kits/cups/flight';
import { missBy, roundOf, tourScore } from '../kits/cups/tour';
import { BACKLIFT_TICKS, EDGE, latenessOf, leverageOn, qualityOf, rivalStroke } from './batting';
import { deliveryOf, hitsStumps, pitch, rivalDelivery, STUMPS, WIDE } from './bowling';
import { hitOf, setField } from './field';
import type { Cue, Dismissal, Innings, Options, State } from './state';

const move = moves.union([
  moves.fields({ bearing: moves.int(-140, 140), isLofted: moves.flag() }),
  /** Where to pitch her own ball, in centimetres. */
  moves.fields({ x: moves.int(-160, 160), y: moves.int(50, 900) }),
]);
export type Move = MoveOf<typeof move>;

export const BALLS = 12;
export const WICKETS = 3;
export const RUN_UP_TICKS = 56;
const CALL_TICKS = 50;
/** After this many wides, an over is called anyway. */
const MOST_CONCEDED = 90;
const POINTS = { run: 15, wicket: 40, win: 300, spareBall: 40 };

function enter(state: State, step: State['step']): void {
  Object.assign(state, { step, stepTicks: 0 });
}

export function inningsOf(state: State): Innings {
  return state.isBatting ? state.own : state.rival;
}

export function runsNeeded({ own, rival }: State): number {
  return rival.runs + 1 - own.runs;
}

function record(
  state: State,
  runs: number,
  dismissal: Dismissal | 'none',
  { cue }: World<Cue>,
): void {
  const innings = inningsOf(state);
  innings.runs += runs;
  innings.wickets += Number(dismissal !== 'none');
  innings.balls.push(dismissal === 'none' ? runs : -1);
  cue({ kind: 'ball', isOwn: state.isBatting, runs, dismissal });
  enter(state, 'called');
}

function weaknessOf(rng: Rng): Vec {
  return { x: rng.range(-0.45, 0.55), y: rng.range(1.8, 6.5) };
}

function nextBall(state: State, { rng, cue }: World<Cue>): void {
  const { balls, wickets, runs } = inningsOf(state);
  const isDone = balls.length === BALLS || wickets === WICKETS || runs >= MOST_CONCEDED;
  if (state.isBatting && (isDone || runsNeeded(state) <= 0)) return enter(state, 'over');
  state.hit = null;
  if (isDone) {
    state.isBatting = true;
    cue({ kind: 'innings' });
  }
  if (balls.length % 3 === 0 || isDone) state.fielders = setField(roundOf(state.level).skill, rng);
  if (state.isBatting) state.delivery = rivalDelivery(state.level, rng);
  else state.weakness = weaknessOf(rng);
  enter(state, isDone ? 'ready' : state.isBatting ? 'run-up' : 'aiming');
}

function meet(state: State, { rng, cue }: World<Cue>): void {
  const { delivery, isBatting } = state;
  const { stroke, quality } = isBatting
    ? { stroke: delivery.stroke, quality: qualityOf(state) }
    : rivalStroke(state, rng);
  if (quality < EDGE / 2) return;
  const bearing = stroke.bearing + missBy(30 * (1 - quality), rng);
  const played =
    quality < EDGE
      ? { bearing: rng.pick([-1, 1]) * rng.range(110, 160), isLofted: rng.chance(0.6) }
      : { ...stroke, bearing };
  const power = isBatting ? giftsOf(state, 0).power : 1;
  state.hit = hitOf(state.fielders, played, quality * power * leverageOn(delivery, played));
  cue({ kind: 'struck', quality, lateTicks: isBatting ? latenessOf(delivery) : 0 });
  enter(state, 'fielding');
}

function flyOn(state: State, world: World<Cue>): void {
  const { delivery, isBatting } = state;
  const { ball, dueTicks, swungAt } = delivery;
  const isWide = !isBatting && Math.abs(delivery.line) > WIDE;
  delivery.ticks += 1;
  if (ball.z > STUMPS.z) fly(ball);
  if (ball.y < 0) {
    pitch(ball, delivery.turn);
    world.cue({ kind: 'pitched' });
  }
  if (!isBatting && delivery.ticks === dueTicks - BACKLIFT_TICKS && !isWide)
    Object.assign(delivery, { swungAt: delivery.ticks });
  if (swungAt !== null && delivery.ticks === Math.max(dueTicks, swungAt + 1)) meet(state, world);
  if (state.step !== 'delivery' || delivery.ticks < dueTicks + 8) return;
  if (!isWide) return record(state, 0, hitsStumps(ball) ? 'bowled' : 'none', world);
  state.rival.runs += 1;
  world.cue({ kind: 'wide' });
  enter(state, 'called');
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,

  start(rng, { level, options }) {
    const { skill, style, isFinal } = roundOf(level);
    const isBatting = style !== 2 && !isFinal;
    return {
      level,
      company: 'alone',
      ...options,
      step: isBatting ? 'ready' : 'aiming',
      stepTicks: 0,
      isBatting,
      own: { runs: 0, wickets: 0, balls: [] },
      rival: { runs: isBatting ? Math.round(lerp(17, 63, skill)) : 0, wickets: 0, balls: [] },
      delivery: rivalDelivery(level, rng),
      hit: null,
      fielders: setField(skill, rng),
      weakness: weaknessOf(rng),
    };
  },

  play(state, played, { rng, cue }) {
    const { step, delivery } = state;
    if ('x' in played) {
      if (step !== 'aiming') return false;
      state.delivery = deliveryOf(
        state.rival.balls.length < BALLS / 2 ? 'pace' : 'spin',
        { x: played.x / 100, y: played.y / 100 },
        0.5,
        rng,
      );
    } else if (step !== 'ready') {
      if (step !== 'delivery' || !state.isBatting || delivery.swungAt !== null) return false;
      Object.assign(delivery, { swungAt: delivery.ticks, stroke: played });
      cue({ kind: 'swung' });
      return true;
    }
    enter(state, 'run-up');
    return true;
  },

  tick(state, world) {
    const { step, hit } = state;
    state.stepTicks += 1;
    if (step === 'delivery') flyOn(state, world);
    else if (step === 'run-up' && state.stepTicks >= RUN_UP_TICKS) enter(state, 'delivery');
    else if (step === 'called' && state.stepTicks >= CALL_TICKS) nextBall(state, world);
    else if (step === 'fielding' && hit && state.stepTicks >= hit.ticks)
      record(state, hit.runs, hit.isCaught ? 'caught' : 'none', world);
  },

  status(state) {
    const { step, own, rival, level } = state;
    const needed = runsNeeded(state);
    const win =
      step === 'over' && needed <= 0
        ? POINTS.win + POINTS.spareBall * (BALLS - own.balls.length)
        : 0;
    // Bowling badly must not raise what there is to score.
    const runs = Math.min(own.runs, Math.round(lerp(23, 69, roundOf(level).skill)));
    const score = tourScore(level, POINTS.run * runs + POINTS.wicket * rival.wickets + win);
    if (step !== 'over')
      return { phase: step === 'ready' || step === 'aiming' ? 'waiting' : 'running', score };
    return { phase: needed <= 0 ? 'won' : needed === 1 ? 'drawn' : 'lost', score };
  },
};
