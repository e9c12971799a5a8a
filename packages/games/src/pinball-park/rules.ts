/** Three balls and one evening to open a park's rides. */
import { type Body, removeBody, step } from '@playloft/engine/physics';
import {
  at,
  type MoveOf,
  moves,
  type Rules,
  TICKS_PER_SECOND,
  type Vec,
  vec,
  type World,
} from '@playloft/engine/rules';
import { carryRiders, rebound, roll } from './balls';
import {
  addBall,
  buildTable,
  GATE_GROUP,
  raiseTargets,
  swingFlippers,
  TARGET_RADIUS,
} from './cabinet';
import { ballsInPlay, bodiesOf, type Cue, type Options, type State, type Tag } from './state';
import { BALL_RADIUS, CABINET, LANES, MIDDLE, PLUNGER, TABLES } from './tables';

const move = moves.union([
  moves.fields({ left: moves.flag(), right: moves.flag() }),
  moves.fields({ press: moves.oneOf(['plunger', 'nudge']) }),
]);
export type Move = MoveOf<typeof move>;

export const BALLS = 3;
export const CLOSING_TICKS = 5 * 60 * TICKS_PER_SECOND;
export const SWAY = { aNudge: 100, tilt: 250, lostATick: 0.5 };
const EARLY_VISITORS = 4;
const SAVER_TICKS = 12 * TICKS_PER_SECOND;
const PLUNGE = { least: 800, most: 960, gapTicks: 45 };
const NUDGE = { inward: 70, up: 130 };

function setFlippers(state: State, left: boolean, right: boolean, world: World<Cue>): boolean {
  if (left === state.left && right === state.right) return false;
  const shift = Number(left && !state.left) - Number(right && !state.right);
  if ((left && !state.left) || (right && !state.right)) world.cue({ kind: 'flipped' });
  // The flippers also move the lit lanes along, so that she can put a dark one under the ball.
  state.litLanes = state.litLanes.map((_, lane, all) =>
    at(all, (lane + shift + all.length) % all.length),
  );
  Object.assign(state, { left, right });
  return true;
}

function nudge(state: State, world: World<Cue>): boolean {
  if (state.isServing || state.isTilted) return false;
  state.sway += SWAY.aNudge;
  state.isTilted = state.sway > SWAY.tilt;
  for (const ball of bodiesOf(state, 'ball')) {
    ball.velocity = vec.add(ball.velocity, {
      x: Math.sign(MIDDLE - ball.x) * NUDGE.inward,
      y: -NUDGE.up,
    });
  }
  world.cue({ kind: state.isTilted ? 'tilted' : 'nudged' });
  return true;
}

function serve(state: State): boolean {
  if (!state.isServing) return false;
  Object.assign(state, { isServing: false, toPlunge: 1, plungeTicks: 0, saverTicks: SAVER_TICKS });
  return true;
}

function plunge(state: State, world: World<Cue>): void {
  state.plungeTicks = Math.max(0, state.plungeTicks - 1);
  if (state.toPlunge === 0 || state.plungeTicks > 0) return;
  state.toPlunge -= 1;
  state.plungeTicks = PLUNGE.gapTicks;
  addBall(state, PLUNGER, { x: 0, y: -world.rng.range(PLUNGE.least, PLUNGE.most) }, GATE_GROUP);
  world.cue({ kind: 'plunged' });
}

function drain(state: State, ball: Body<Tag>, world: World<Cue>): void {
  removeBody(state.space, ball);
  // One that falls back down the plunger's lane is always sent again.
  if (ball.group === GATE_GROUP || (state.saverTicks > 0 && !state.isTilted)) {
    state.toPlunge += 1;
    return world.cue({ kind: 'saved' });
  }
  if (ballsInPlay(state) > 0) return;
  state.ballsLeft -= 1;
  Object.assign(state, {
    isServing: true,
    isTilted: false,
    sway: 0,
    queue: EARLY_VISITORS,
    multiplier: 1,
  });
  world.cue({ kind: 'drained' });
}

function resetTargets(state: State): void {
  state.resetTicks = Math.max(0, state.resetTicks - 1);
  if (state.resetTicks > 0 || bodiesOf(state, 'target').length > 0) return;
  const isUnder = (ball: Vec): boolean =>
    TABLES[state.table].targets.some(
      (place) => vec.distance(place, ball) < TARGET_RADIUS + BALL_RADIUS,
    );
  if (!bodiesOf(state, 'ball').some(isUnder)) raiseTargets(state);
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start: (_rng, { options: { table } }) => ({
    table,
    space: buildTable(table),
    left: false,
    right: false,
    riders: [],
    toPlunge: 0,
    plungeTicks: 0,
    ballsLeft: BALLS,
    isServing: true,
    saverTicks: 0,
    sway: 0,
    isTilted: false,
    litLanes: LANES.map(() => false),
    resetTicks: 0,
    multiplier: 1,
    queue: EARLY_VISITORS,
    mission: 0,
    progress: 0,
    ticks: 0,
    score: 0,
  }),
  play(state, chosen, world) {
    if ('left' in chosen) return setFlippers(state, chosen.left, chosen.right, world);
    return chosen.press === 'plunger' ? serve(state) : nudge(state, world);
  },
  tick(state, world) {
    state.ticks += 1;
    state.saverTicks = Math.max(0, state.saverTicks - 1);
    state.sway = Math.max(0, state.sway - SWAY.lostATick);
    plunge(state, world);
    swingFlippers(state);
    for (const impact of step(state.space)) rebound(state, impact, world);
    for (const ball of bodiesOf(state, 'ball')) {
      if (ball.y > CABINET.height) drain(state, ball, world);
      else roll(state, ball, world);
    }
    carryRiders(state, world);
    resetTargets(state);
  },
  status({ ticks, ballsLeft, isServing, score }) {
    if (ticks >= CLOSING_TICKS) return { phase: 'won', score };
    if (ballsLeft === 0) return { phase: 'lost', score };
    return { phase: isServing ? 'waiting' : 'running', score };
  },
};
