/** A chameleon swings down a river by her tongue, and takes the colour of each fruit that she hooks. */
import { addBody, createSpace, GHOSTS, shapes, step } from '@playloft/engine/physics';
import {
  at,
  type MoveOf,
  moves,
  type Rules,
  TICKS_PER_SECOND,
  type World,
} from '@playloft/engine/rules';
import { FRUITS_A_PERCH, layCourse, perchUnder } from './course';
import { heartsOn } from './levels';
import {
  CANOPY,
  type Course,
  type Cue,
  type Fruit,
  heroOf,
  type Options,
  RIVER,
  type State,
} from './state';
import { hook, letGo, swing } from './tongue';
import { meetWildlife } from './wildlife';

const move = moves.fields({ hold: moves.flag() });
export type Move = MoveOf<typeof move>;

export const LILY_HALF_WIDTH = 95;
export const PUFFBALL_RADIUS = 42;
const HERO_RADIUS = 24;
const GRAVITY = { x: 0, y: 1000 };
/** A lily throws her up and onward at least this fast, so that she never bounces on the spot. */
const LILY_THROW = { x: 170, y: -760 };
const PAR_SPEED = 470;
/** The day ends after this many times the par. */
const DAYLIGHT_PARS = 8;
const POINTS = { fruit: 10, leap: 75, home: 1000, heart: 400, secondSaved: 40 };

export function parTicks({ finish }: Course): number {
  return Math.round((finish / PAR_SPEED) * TICKS_PER_SECOND);
}

function spaceFor({ bumpers }: Course): State['space'] {
  const space: State['space'] = createSpace(GRAVITY);
  addBody(space, {
    x: 0,
    y: 0,
    shape: shapes.circle(HERO_RADIUS),
    friction: 0,
    drag: 0.05,
    tag: 'hero',
  });
  addBody(space, { x: 0, y: 0, shape: shapes.circle(1), fixed: true, group: GHOSTS, tag: 'pivot' });
  const pad = shapes.capsule({ x: -LILY_HALF_WIDTH, y: 0 }, { x: LILY_HALF_WIDTH, y: 0 }, 10);
  for (const { kind, x, y } of bumpers) {
    const shape = kind === 'lily' ? pad : shapes.circle(PUFFBALL_RADIUS);
    addBody(space, {
      x,
      y,
      shape,
      fixed: true,
      friction: 0,
      bounce: kind === 'lily' ? 0.7 : 1.1,
      tag: 'bumper',
    });
  }
  return space;
}

function sitOnPerch(state: State): void {
  letGo(state);
  Object.assign(heroOf(state), perchUnder(at(state.fruits, state.perch)), {
    velocity: { x: 0, y: 0 },
  });
  for (const fruit of state.fruits) fruit.isGone = false;
  state.passed = state.perch;
  state.isPerched = true;
  state.isHolding = false;
}

function countFruits(state: State, world: World<Cue>): void {
  const hero = heroOf(state);
  const isPast = (fruit: Fruit): boolean => fruit.x < hero.x;
  const passed = state.fruits.filter(isPast).length;
  const isNew = passed > state.farthest;
  state.passed = passed;
  if (!isNew) return;
  state.farthest = passed;
  state.score += POINTS.fruit;
  const spot = { x: hero.x, y: hero.y };
  if ((passed - 1) % FRUITS_A_PERCH === 0 && passed > 1) {
    state.perch = passed - 1;
    world.cue({ kind: 'perch', at: spot });
  }
  state.skipped = state.tongue ? 0 : state.skipped + 1;
  if (state.skipped < 2) return;
  const points = POINTS.leap * Math.min(state.skipped, 3);
  state.score += points;
  world.cue({ kind: 'leap', at: spot, fruits: state.skipped, points });
}

function fly(state: State, world: World<Cue>): void {
  const hero = heroOf(state);
  for (const { point } of step(state.space)) {
    if (point.y > RIVER - 2 * HERO_RADIUS) {
      hero.velocity = {
        x: Math.max(LILY_THROW.x, hero.velocity.x),
        y: Math.min(LILY_THROW.y, hero.velocity.y),
      };
    }
    world.cue({ kind: 'bounced', at: point });
  }
  if (hero.y < CANOPY) hero.velocity.y = Math.max(0, hero.velocity.y);
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 3,
  move,
  start(rng, { level, options: { chameleon } }) {
    const course = layCourse(rng, level);
    const state: State = {
      ...course,
      level,
      chameleon,
      space: spaceFor(course),
      isHolding: false,
      tongue: null,
      hue: null,
      perch: 0,
      isPerched: true,
      passed: 0,
      farthest: 0,
      skipped: 0,
      hearts: heartsOn(level),
      streak: 0,
      ticks: 0,
      score: 0,
    };
    sitOnPerch(state);
    return state;
  },
  play(state, { hold }, world) {
    if (hold === state.isHolding) return false;
    const { x, y } = heroOf(state);
    if (state.tongue) world.cue({ kind: 'released', at: { x, y } });
    letGo(state);
    state.isHolding = hold;
    state.isPerched = false;
    return true;
  },
  tick(state, world) {
    const hero = heroOf(state);
    state.ticks += 1;
    countFruits(state, world);
    if (state.isHolding && !state.tongue) hook(state, world);
    swing(state, world);
    fly(state, world);
    meetWildlife(state, world);
    if (hero.x >= state.finish && state.hearts > 0) {
      const secondsSaved = Math.max(0, 2 * parTicks(state) - state.ticks) / TICKS_PER_SECOND;
      const points =
        POINTS.home + POINTS.heart * state.hearts + Math.round(POINTS.secondSaved * secondsSaved);
      state.score += points;
      world.cue({ kind: 'home', at: { x: hero.x, y: hero.y }, points });
    } else if (hero.y > RIVER + HERO_RADIUS) {
      state.hearts -= 1;
      world.cue({ kind: 'splashed', at: { x: hero.x, y: RIVER } });
      if (state.hearts > 0) sitOnPerch(state);
    }
  },
  status(state) {
    const { score, hearts, ticks, isPerched } = state;
    if (hearts <= 0 || ticks > DAYLIGHT_PARS * parTicks(state)) return { phase: 'lost', score };
    if (heroOf(state).x >= state.finish) return { phase: 'won', score };
    return { phase: isPerched ? 'waiting' : 'running', score };
  },
};
