import { at, range, type Rules, vec, type World } from '@playloft/engine/rules';
import { fly, placeAfter } from '../kits/cups/flight';
import { type Input, inputMove, type InputMove, noInput } from '../kits/cups/input';
import { roundOf, tourScore } from '../kits/cups/tour';
import { between, type Point } from '../kits/perspective/space';
import { endOf, isInBox, isInCourt, NET_HEIGHT } from './court';
import { isComputer, REACH, run } from './players';
import { inputFor } from './rival';
import { addPoint, serverOf, servingSide, winnerOf } from './scoring';
import { enter, lineUp, noRally, pressServe, tickServe } from './serve';
import type { Cue, Options, State, Verdict } from './state';
import { bounce, HIGHEST_REACH, powerOf, strike } from './strokes';

export type Move = InputMove;

const CALL_TICKS = 85;
const POINTS = { point: 20, winner: 30, lost: -15, match: 600 };
/** However long the deuces go on, no more than this many points and winners are paid for. */
const MOST_PAID = 30;

function award(state: State, seat: number, verdict: Verdict, { cue }: World<Cue>): void {
  const { tally, rally } = state;
  if (seat === 0) tally.points += 1;
  else tally.lost += 1;
  if (seat === 0 && (verdict === 'winner' || verdict === 'ace')) tally.winners += 1;
  tally.longestRally = Math.max(tally.longestRally, rally.strokes);
  state.faults = 0;
  cue({
    kind: 'point',
    seat,
    verdict,
    stroke: rally.stroke,
    strokes: rally.strokes,
    isGame: addPoint(state, seat),
  });
  enter(state, 'called');
}

function miss(state: State, verdict: 'out' | 'net', world: World<Cue>): void {
  const { striker, stroke } = state.rally;
  if (stroke !== 'serve') return award(state, 1 - striker, verdict, world);
  if (state.faults > 0) return award(state, 1 - striker, 'double-fault', world);
  state.faults += 1;
  world.cue({ kind: 'fault' });
  enter(state, 'called');
}

function moveBall(state: State, world: World<Cue>): void {
  const { ball, rally, level } = state;
  const before = { x: ball.x, y: ball.y, z: ball.z };
  const isLive = state.step === 'rally';
  fly(ball);
  if (
    before.z * ball.z < 0 &&
    between(before, ball, before.z / (before.z - ball.z)).y < NET_HEIGHT
  ) {
    Object.assign(ball, before, { velocity: { x: 0, y: 0, z: -0.06 * ball.velocity.z } });
    if (isLive && rally.bounces === 0) miss(state, 'net', world);
  }
  if (ball.y >= 0) return;
  bounce(ball, level, rally.stroke);
  if (state.step !== 'rally') return;
  world.cue({ kind: 'bounced', at: { x: ball.x, y: 0, z: ball.z } });
  rally.bounces += 1;
  const isServe = rally.stroke === 'serve';
  if (rally.bounces > 1) award(state, rally.striker, isServe ? 'ace' : 'winner', world);
  else if (!(isServe ? isInBox(ball, -servingSide(state)) : isInCourt(ball)))
    miss(state, 'out', world);
}

/** She swings as the ball comes level with her, or before it can bounce again. */
function tryReturn(state: State, world: World<Cue>): void {
  const { ball, rally } = state;
  const seat = 1 - rally.striker;
  const player = at(state.players, seat);
  const gapTo = ({ x, z }: Point): number => vec.distance(player, { x, y: z });
  const next = placeAfter(ball, 2);
  const mayHit =
    ball.z * endOf(seat) > 0 &&
    ball.y < HIGHEST_REACH &&
    (rally.bounces > 0 || rally.stroke !== 'serve');
  const isLastChance =
    gapTo(next) > gapTo(ball) || next.y > HIGHEST_REACH || (next.y < 0.1 && rally.bounces > 0);
  if (mayHit && isLastChance && gapTo(ball) < REACH)
    strike(state, seat, player.stroke, powerOf(player), world);
}

function take(state: State, seat: number, input: Input, world: World<Cue>): void {
  const player = at(state.players, seat);
  const isPress = input.main && !player.input.main;
  player.input = input;
  if (state.step === 'serving' || state.step === 'tossed') {
    if (isPress && seat === serverOf(state)) pressServe(state, world);
  } else if (isPress || input.other) {
    player.stroke = input.other ? 'slice' : 'lob';
  }
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move: inputMove,

  start(_rng, { level, options }) {
    const origin = { x: 0, y: 0, z: 0 };
    const state: State = {
      level,
      ...options,
      games: [0, 0],
      points: [0, 0],
      step: 'ready',
      stepTicks: 0,
      players: range(2).map(() => ({
        x: 0,
        y: 0,
        velocity: { x: 0, y: 0 },
        input: noInput(),
        stroke: 'drive',
        setTicks: 0,
        swungTicks: 99,
        wing: 1,
      })),
      ball: { ...origin, velocity: origin, pull: origin },
      rally: noRally(0),
      faults: 0,
      tally: { points: 0, winners: 0, lost: 0, longestRally: 0 },
    };
    lineUp(state);
    return state;
  },

  play(state, { seat, ...input }, world) {
    if (isComputer(state, seat)) return false;
    if (state.step === 'ready') enter(state, 'serving');
    take(state, seat, input, world);
    return true;
  },

  tick(state, world) {
    state.stepTicks += 1;
    for (const player of state.players) player.swungTicks += 1;
    if (isComputer(state, 1)) {
      const { leanX, leanY, main, other } = inputFor(state, 1, roundOf(state.level));
      take(state, 1, { leanX, leanY, main, other }, world);
    }
    if (state.step === 'serving' || state.step === 'tossed') return tickServe(state, world);
    state.rally.ticks += 1;
    for (const seat of range(2)) run(state, seat);
    moveBall(state, world);
    if (state.step === 'rally') tryReturn(state, world);
    if (state.step !== 'called' || state.stepTicks < CALL_TICKS) return;
    lineUp(state);
    enter(state, 'serving');
  },

  status(state) {
    const { points, winners, lost } = state.tally;
    const winner = winnerOf(state);
    const earned =
      POINTS.point * Math.min(points, MOST_PAID) + POINTS.winner * Math.min(winners, MOST_PAID);
    const score = tourScore(
      state.level,
      earned + (winner === 0 ? Math.max(0, POINTS.match + POINTS.lost * lost) : 0),
    );
    if (winner === undefined)
      return { phase: state.step === 'ready' ? 'waiting' : 'running', score };
    return { phase: winner === 0 || state.company === 'friend' ? 'won' : 'lost', score };
  },
};
