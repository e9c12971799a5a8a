import { at, clamp, moves, type Rules, type World } from '@playloft/engine/rules';
import { giftsOf } from '../kits/cups/entrants';
import { flightTo, fly, gravityOf, rebound } from '../kits/cups/flight';
import { roundOf, tourScore } from '../kits/cups/tour';
import { between } from '../kits/perspective/space';
import { moveRival, rivalQuality, strokeFor } from './rival';
import type { Cue, Options, State, Stroke, Verdict } from './state';
import { bounce, FULL, isSmash, launch } from './strokes';
import { endOf, FLOOR, GAME_POINTS, isOverTable, NET_HEIGHT, serverOf, winnerOf } from './table';

const move = moves.fields({
  aim: moves.int(-FULL, FULL),
  pace: moves.int(0, FULL),
  bend: moves.int(-FULL, FULL),
  isChop: moves.flag(),
});
export type Move = Stroke;

/** A swing meets the ball from this early, to this late. */
export const WINDOW = { early: 22, late: 11 };
const WHIFF_TICKS = 14;
const SERVE_TICKS = 13;
const CALL_TICKS = 62;
const POINTS = { point: 25, winner: 20, win: 400, margin: 30 };
const NO_STROKE: Stroke = { aim: 0, pace: 0, bend: 0, isChop: false };

function enter(state: State, step: State['step']): void {
  Object.assign(state, { step, stepTicks: 0 });
}

function readyToServe(
  points: readonly number[],
): Pick<State, 'step' | 'stepTicks' | 'ball' | 'rally' | 'waiting'> {
  const striker = serverOf(points);
  const hand = { x: -0.12 * endOf(striker), y: 0.26, z: 1.42 * endOf(striker) };
  const ball = flightTo(
    hand,
    { ...hand, y: 0, z: 0.85 * endOf(striker) },
    SERVE_TICKS,
    gravityOf(4),
  );
  const rally = {
    striker,
    stroke: NO_STROKE,
    strokes: 0,
    ticks: 0,
    dueTicks: 0,
    meeting: hand,
    hasBounced: false,
    isHigh: false,
  };
  return { step: 'serving', stepTicks: 0, ball, rally, waiting: null };
}

function award(state: State, seat: number, verdict: Verdict, { cue }: World<Cue>): void {
  const { strokes, stroke } = state.rally;
  state.points[seat] = at(state.points, seat) + 1;
  state.longestRally = Math.max(state.longestRally, strokes);
  if (seat === 0 && verdict === 'winner') state.winners += 1;
  cue({ kind: 'point', seat, verdict, strokes, isBent: Math.abs(stroke.bend) > FULL / 2 });
  enter(state, 'called');
}

function strike(
  state: State,
  seat: number,
  stroke: Stroke,
  quality: number,
  { rng, cue }: World<Cue>,
): void {
  cue({ kind: 'struck', seat, quality, pace: stroke.pace, isSmash: isSmash(state.rally, stroke) });
  launch(state, seat, stroke, quality, rng);
  state.waiting = null;
}

/** A serve bounces on the server's own side first, so it is never quite as fast. */
function serve(state: State, stroke: Stroke, { cue }: World<Cue>): void {
  state.rally.stroke = { ...stroke, pace: Math.round(0.6 * stroke.pace) };
  cue({ kind: 'struck', seat: state.rally.striker, quality: 0.8, pace: 2, isSmash: false });
  enter(state, 'served');
}

function moveBall(state: State, world: World<Cue>): void {
  const { ball, rally } = state;
  const before = { x: ball.x, y: ball.y, z: ball.z };
  const isLive = state.step === 'rally';
  fly(ball);
  if (
    before.z * ball.z < 0 &&
    between(before, ball, before.z / (before.z - ball.z)).y < NET_HEIGHT &&
    isOverTable(ball)
  ) {
    Object.assign(ball, before, {
      velocity: { x: 0, y: 0, z: -0.12 * ball.velocity.z },
      pull: gravityOf(6),
    });
    if (isLive) award(state, 1 - rally.striker, 'net', world);
  } else if (
    before.y >= 0 &&
    ball.y < 0 &&
    isOverTable(between(before, ball, before.y / (before.y - ball.y)))
  ) {
    bounce(ball, rally.stroke);
    rally.hasBounced = true;
    if (ball.velocity.y > 0.004) world.cue({ kind: 'bounced' });
    if (isLive && ball.z * endOf(rally.striker) > 0) award(state, 1 - rally.striker, 'net', world);
  } else if (ball.y < FLOOR) {
    rebound(ball, FLOOR, 0.6, 0.6);
  }
  if (state.step === 'rally' && !rally.hasBounced && ball.y < -0.05)
    award(state, 1 - rally.striker, 'out', world);
}

function answer(state: State, world: World<Cue>): void {
  const { rally, waiting, level } = state;
  if (!rally.hasBounced) return;
  if (rally.striker === 1 && waiting && rally.ticks >= rally.dueTicks - 7)
    return strike(state, 0, waiting.stroke, waiting.quality, world);
  const quality =
    rally.striker === 0 && rally.ticks === rally.dueTicks
      ? rivalQuality(state, world.rng)
      : undefined;
  if (quality !== undefined)
    strike(state, 1, strokeFor(state, roundOf(level), world.rng), quality, world);
  else if (rally.ticks > rally.dueTicks + WINDOW.late) award(state, rally.striker, 'winner', world);
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,

  start: (_rng, { level, options }) => ({
    level,
    company: 'alone',
    ...options,
    points: [0, 0],
    ...readyToServe([0, 0]),
    whiffTicks: 0,
    rivalX: 0,
    winners: 0,
    longestRally: 0,
  }),

  play(state, stroke, world) {
    const { step, rally } = state;
    if (step === 'serving' && rally.striker === 0) {
      serve(state, stroke, world);
      return true;
    }
    if (step !== 'rally' || rally.striker === 0 || state.waiting || state.whiffTicks > 0)
      return false;
    const early = rally.dueTicks - rally.ticks;
    if (early > WINDOW.early) {
      state.whiffTicks = WHIFF_TICKS;
      world.cue({ kind: 'whiffed' });
    } else {
      state.waiting = {
        stroke,
        quality: clamp(1.2 - Math.abs(early - 3) / (15 * giftsOf(state, 0).speed), 0, 1),
      };
    }
    return true;
  },

  tick(state, world) {
    const { step, rally } = state;
    state.stepTicks += 1;
    state.whiffTicks = Math.max(0, state.whiffTicks - 1);
    moveRival(state);
    if (step === 'serving')
      return state.stepTicks < 45
        ? undefined
        : serve(state, strokeFor(state, roundOf(state.level), world.rng), world);
    rally.ticks += 1;
    if (step === 'served' && state.stepTicks === SERVE_TICKS) {
      state.ball.y = 0.01;
      world.cue({ kind: 'bounced' });
      launch(state, rally.striker, rally.stroke, 0.9, world.rng);
      return enter(state, 'rally');
    }
    moveBall(state, world);
    if (state.step === 'rally') answer(state, world);
    else if (step === 'called' && state.stepTicks >= CALL_TICKS)
      Object.assign(state, readyToServe(state.points));
  },

  status({ points, winners, level, step, rally }) {
    const [own = 0, rival = 0] = points;
    const winner = winnerOf(points);
    const win = winner === 0 ? POINTS.win + POINTS.margin * (own - rival) : 0;
    const score = tourScore(
      level,
      POINTS.point * Math.min(own, GAME_POINTS) +
        POINTS.winner * Math.min(winners, GAME_POINTS) +
        win,
    );
    if (winner !== undefined) return { phase: winner === 0 ? 'won' : 'lost', score };
    return { phase: step === 'serving' && rally.striker === 0 ? 'waiting' : 'running', score };
  },
};
