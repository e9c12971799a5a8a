import {
  at,
  lerp,
  type MoveOf,
  moves,
  range,
  type Rng,
  type Rules,
  STRENGTH_WORTH,
  vec,
  type World,
} from '@playloft/engine/rules';
import { along, headingOf, HEADINGS, wrapHeading } from '../kits/arcade/compass';
import { skillOf } from '../kits/couch/company';
import { BUTTONS, closeLoop, feed, strewButton } from './feeding';
import { steerRival } from './instinct';
import { levelAt, LEVELS, TIME_LIMIT_TICKS } from './levels';
import { meetMishaps, teaseCat } from './mishaps';
import { anywhere, isWithin, QUILT_RADIUS, scissorsAt } from './quilt';
import type { Cue, Options, State, Worm } from './state';
import { crawl, hatch, isDashing, LEAST_LENGTH } from './worm';

const move = moves.fields({ heading: moves.int(0, HEADINGS - 1), isDashing: moves.flag() });
export type Move = MoveOf<typeof move>;

export const HEARTS = 3;
const FIRST_LENGTH = 34;
const DASH_COST = 0.035;
const MOTH_SPEED = 0.22;
/** No rival hatches nearer to her than this. */
const HATCHING_GAP = 420;

/** How far she has got, and how far she must get. */
export function progressOf(state: State): { done: number; needed: number } {
  const { goal, count } = levelAt(state.level);
  const [length = 0, ...others] = state.worms.map((worm) => Math.floor(worm.length));
  if (goal === 'longest') return { done: length, needed: Math.max(count, ...others) + 1 };
  const tallies = { length, moths: state.mothsCaught, rivals: state.unravelled };
  return { done: tallies[goal], needed: count };
}

function hatchRival(state: State, rng: Rng): void {
  const { goal, count } = levelAt(state.level);
  const place = vec.scale(anywhere(rng), 0.85);
  if (state.worms.some((worm) => isWithin(worm, place, worm.id === 0 ? HATCHING_GAP : 120))) return;
  state.lastWorm += 1;
  const length =
    goal === 'longest' && state.lastWorm === 1
      ? count
      : rng.int(LEAST_LENGTH, 40 + 2 * state.level);
  state.worms.push(
    hatch(state.lastWorm, place, wrapHeading(headingOf(place) + HEADINGS / 4), length),
  );
}

function restock(state: State, rng: Rng): void {
  const { rivals, goal } = levelAt(state.level);
  if (state.snacks.filter(({ kind }) => kind !== 'fluff').length < BUTTONS) strewButton(state, rng);
  if (state.worms.length <= rivals && state.clock % 60 === 0) hatchRival(state, rng);
  if (state.moths.length < (goal === 'moths' ? 9 : 3))
    state.moths.push({ ...vec.scale(anywhere(rng), 0.85), heading: rng.int(0, HEADINGS - 1) });
}

function flutter({ moths, clock }: State): void {
  for (const moth of moths) {
    if (clock % 8 === 0) moth.heading = wrapHeading(moth.heading + 1);
    if (vec.length(moth) > QUILT_RADIUS - 120) moth.heading = headingOf(vec.scale(moth, -1));
    Object.assign(moth, along(moth, moth.heading, MOTH_SPEED));
  }
}

function moveWorm(state: State, worm: Worm, world: World<Cue>): void {
  const isHers = worm.id === 0;
  if (!isHers && (state.clock + worm.id) % Math.round(lerp(20, 8, state.skill)) === 0)
    steerRival(state, worm);
  if (isDashing(worm))
    worm.length = Math.max(
      LEAST_LENGTH,
      worm.length - DASH_COST * (isHers && state.yarn === 'dragon' ? 0.4 : 1),
    );
  crawl(worm, isHers ? 1 : lerp(0.8, 1, state.skill));
  if (isHers || (state.clock + worm.id) % 4 === 0) feed(state, worm, world);
}

function settle(state: State): void {
  const { done, needed } = progressOf(state);
  if (done >= needed) {
    state.phase = 'won';
    state.points += 300 * state.hearts + Math.floor((TIME_LIMIT_TICKS - state.clock) / 6);
  } else if (state.hearts === 0 || state.clock >= TIME_LIMIT_TICKS) state.phase = 'lost';
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 2,
  move,
  start(rng, { level, options: { yarn, rivals } }) {
    const state: State = {
      level,
      yarn,
      skill: skillOf(rivals, level, LEVELS.length),
      worth: STRENGTH_WORTH[rivals],
      phase: 'waiting',
      clock: 0,
      worms: [hatch(0, { x: 0, y: 0 }, 100, FIRST_LENGTH)],
      lastWorm: 0,
      snacks: [],
      moths: [],
      paw: null,
      hearts: HEARTS + Number(yarn === 'fairisle'),
      magnetTicks: 0,
      loopedAt: 0,
      unravelled: 0,
      mothsCaught: 0,
      points: 0,
    };
    for (const _button of range(BUTTONS)) restock(state, rng);
    return state;
  },
  play(state, { heading, isDashing: wantsDash }) {
    const her = at(state.worms, 0);
    if (state.phase === 'running' && her.wanted === heading && her.isDashing === wantsDash)
      return false;
    state.phase = 'running';
    her.wanted = heading;
    her.isDashing = wantsDash;
    return true;
  },
  tick(state, world) {
    state.clock += 1;
    state.magnetTicks = Math.max(0, state.magnetTicks - 1);
    if (state.clock % 6 === 0) restock(state, world.rng);
    flutter(state);
    teaseCat(state, world);
    for (const worm of state.worms) moveWorm(state, worm, world);
    const blades = scissorsAt(state.level, state.clock);
    // Rivals go first, so that a head-on meeting is theirs to lose.
    for (const worm of [...state.worms].reverse()) meetMishaps(state, worm, blades, world);
    closeLoop(state, world);
    settle(state);
  },
  status: ({ phase, points, worth }) => ({ phase, score: points * worth }),
};
