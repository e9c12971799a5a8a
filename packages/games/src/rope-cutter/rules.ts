/** A dumpling hangs on ropes. Cut, tie, puff and pop to bring it past three stars to the diner. */
import { addBody, createSpace, GHOSTS, shapes, step } from '@playloft/engine/physics';
import {
  clone,
  type MoveOf,
  moves,
  type Rng,
  type Rules,
  TICKS_PER_SECOND,
  vec,
  type World,
} from '@playloft/engine/rules';
import { inParts } from '../kits/arcade/relay';
import { AIR, cut, DUMPLING_RADIUS, install, tap, work } from './gadgets';
import { levelAt, stallOf } from './levels';
import type { Stall } from './stall';
import { type Cue, type Diner, dumplingOf, FIELD, type Options, STARS, type State } from './state';

const gadget = moves.int(0, 7);
const move = moves.union([moves.fields({ cut: gadget }), moves.fields({ tap: gadget })]);
export type Move = MoveOf<typeof move>;

export const WARM_TICKS = 45 * TICKS_PER_SECOND;
const GRAVITY = { x: 0, y: 720 };
const MOUTH_REACH: Record<Diner, number> = { mochi: 44, yuzu: 54, nori: 44 };
const STAR_REACH: Record<Diner, number> = { mochi: 35, yuzu: 35, nori: 45 };
/** How far it may swing out of the stall and still come back. */
const MARGIN = 90;
const POINTS = { star: 1000, meal: 500, warmth: 900 };

function collectStars(state: State, world: World<Cue>): void {
  const star = state.stars.find(
    (one) => vec.distance(one, dumplingOf(state)) < STAR_REACH[state.diner],
  );
  if (!star) return;
  state.stars = state.stars.filter((other) => other !== star);
  state.score += POINTS.star;
  world.cue({ kind: 'star', at: star, count: starsOf(state) });
}

function checkEnding(state: State, world: World<Cue>): void {
  const dumpling = dumplingOf(state);
  const { x, y } = dumpling;
  const isOutside =
    x < -MARGIN || x > FIELD.width + MARGIN || y < -MARGIN || y > FIELD.height + MARGIN;
  if (vec.distance(dumpling, state.mouth) < MOUTH_REACH[state.diner]) {
    const stars = starsOf(state);
    state.ending = 'eaten';
    const points = POINTS.meal + Math.round(POINTS.warmth * (1 - state.ticks / WARM_TICKS));
    state.score += points;
    world.cue({ kind: 'eaten', at: { x, y }, stars, points });
  } else if (isOutside && state.space.joints.length === 0) state.ending = 'dropped';
  else if (state.ticks >= WARM_TICKS) state.ending = 'cold';
}

/** `rng` shifts it a little. */
export function stateFor(stall: Stall, level: number, diner: Diner, rng?: Rng): State {
  const space: State['space'] = createSpace(GRAVITY);
  const shape = shapes.circle(DUMPLING_RADIUS);
  addBody(space, { ...stall.dumpling, ...AIR, shape, friction: 0, tag: 'dumpling' });
  // Every rope is tied to this one body, each at its own place.
  addBody(space, { x: 0, y: 0, shape: shapes.circle(1), fixed: true, group: GHOSTS, tag: 'beam' });
  const state: State = {
    level,
    diner,
    space,
    gadgets: [],
    stars: clone(stall.stars),
    mouth: vec.add(stall.mouth, { x: rng?.int(-3, 3) ?? 0, y: 0 }),
    bubble: null,
    moves: 0,
    ticks: 0,
    ending: null,
    chewTicks: rng?.int(15, 50) ?? 30,
    score: 0,
  };
  state.gadgets = stall.gadgets.map((fitting) => install(state, fitting));
  return state;
}

export function starsOf({ stars }: State): number {
  return STARS - stars.length;
}

/** The rules of one stall, or of one course of a banquet. */
export const stallRules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start: (rng, { level, varied, options: { diner } }) =>
    stateFor(stallOf({ level }), level, diner, varied ? rng : undefined),
  play(state, chosen, world) {
    if (state.ending) return false;
    const isDone = 'cut' in chosen ? cut(state, chosen.cut, world) : tap(state, chosen.tap, world);
    state.moves += Number(isDone);
    return isDone;
  },
  tick(state, world) {
    if (state.ending) return void (state.chewTicks -= 1);
    state.ticks += 1;
    for (const { point } of step(state.space)) world.cue({ kind: 'drummed', at: point });
    for (const index of state.gadgets.keys()) work(state, index, world);
    collectStars(state, world);
    if (!state.ending) checkEnding(state, world);
  },
  status({ ending, chewTicks, score, moves: made }) {
    if (ending === 'eaten') return { phase: chewTicks > 0 ? 'running' : 'won', score };
    if (ending) return { phase: 'lost', score: 0 };
    return { phase: made > 0 ? 'running' : 'waiting', score };
  },
};

export const rules = inParts(stallRules, {
  planOf: (level) => ({ parts: levelAt(level).stalls.length, spares: levelAt(level).spares }),
  layOut: (state) => Object.assign(state, stateFor(stallOf(state), state.level, state.diner)),
  starsOf,
});
