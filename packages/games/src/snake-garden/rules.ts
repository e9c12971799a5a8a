/** A snake grows on berries, and makes buds bloom by curling round them. */
import {
  at,
  cellsAround,
  type MoveOf,
  moves,
  range,
  type Rules,
  type World,
} from '@playloft/engine/rules';
import { gardenAt, GRID, groundOf, snailsOf } from './gardens';
import { HEADINGS, nextCell, oppositeOf } from './paths';
import type { Breed, Cue, Ground, Options, State } from './state';
import { crawl, eat, heave, hug, plantBerry, unlock } from './tending';

const move = moves.fields({ turn: moves.oneOf(['up', 'right', 'down', 'left']) });
export type Move = MoveOf<typeof move>;

const QUEUED_TURNS = 2;
/** The snake hangs on the brink this long before it bumps. */
const GRACE_TICKS = 9;
const STEP_TICKS = { slowest: 16, quickest: 5 };
/** Chasing its own tail is safe, so the classic game sets a limit to it. */
export const STARVING_STEPS = 150;
const START_LENGTH = 3;
const POINTS = { garden: 200, heart: 100 };

export function heartsOf(snake: Breed): number {
  return snake === 'corn' ? 4 : 3;
}

export function stepTicksOf({ goal, level, eaten }: State): number {
  const haste = goal === 'classic' ? 2 + eaten / 6 : level / 2.6 + eaten / 14;
  return Math.max(STEP_TICKS.quickest, STEP_TICKS.slowest - Math.floor(haste));
}

/** Three cells of lawn along the bottom edge, with room ahead. */
function startingBody(ground: readonly Ground[]): number[] {
  const first = ground.indexOf('lawn', GRID.columns * (GRID.rows - 1) + 1);
  return range(START_LENGTH).map((part) => first + START_LENGTH - 1 - part);
}

function bump(state: State, { cue }: World<Cue>): void {
  state.hearts -= 1;
  state.streak = 0;
  state.turns = [];
  state.isStill = true;
  cue({ kind: 'bumped', cell: at(state.body, 0) });
  const isKnotted = HEADINGS.every((heading) => nextCell(state, heading) === undefined);
  if (state.hearts === 0 || isKnotted) state.ending = isKnotted ? 'knotted' : 'bumped';
}

function slither(state: State, cell: number, world: World<Cue>): void {
  if (!cellsAround(GRID, at(state.body, 0)).includes(cell)) world.cue({ kind: 'burrowed', cell });
  state.body.unshift(cell);
  state.trail = state.body.pop() ?? cell;
  state.stride = 0;
  state.steps += 1;
  if (cell === state.berry) eat(state, cell, world);
  else if (state.berry === null) plantBerry(state, world.rng);
  if (cell === state.key) unlock(state, cell, world);
  hug(state, world);
  crawl(state);
  heave(state);
  if (state.goal === 'classic') {
    if (state.steps - state.fedAt > STARVING_STEPS) state.ending = 'starved';
    return;
  }
  if (state.berriesLeft > 0 || state.ground.includes('bud')) return;
  state.score += POINTS.garden + POINTS.heart * state.hearts;
  state.ending = 'tended';
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start(rng, { level, options }) {
    const plan = gardenAt(level);
    const ground = groundOf(plan);
    const body = startingBody(ground);
    const state: State = {
      ...options,
      level,
      ground,
      body,
      trail: at(body, START_LENGTH - 1),
      heading: 'right',
      turns: [],
      stride: STEP_TICKS.slowest,
      steps: 0,
      isStill: true,
      hearts: heartsOf(options.snake),
      berry: null,
      berriesLeft: plan.berries,
      fedAt: 0,
      streak: 0,
      eaten: 0,
      key: null,
      snails: snailsOf(plan),
      score: 0,
      ending: null,
    };
    plantBerry(state, rng);
    return state;
  },
  play(state, { turn }) {
    if (state.isStill) {
      if (nextCell(state, turn) === undefined) return false;
      Object.assign(state, { isStill: false, turns: [turn], stride: stepTicksOf(state) - 1 });
      return true;
    }
    const last = state.turns.at(-1) ?? state.heading;
    if (turn === last || turn === oppositeOf(last) || state.turns.length >= QUEUED_TURNS)
      return false;
    state.turns.push(turn);
    return true;
  },
  tick(state, world) {
    state.stride += 1;
    const lateTicks = state.stride - stepTicksOf(state);
    if (lateTicks < 0) return;
    // A turn straight into something waits for its gap, as long as the way ahead is clear.
    const [turn] = state.turns;
    if (turn && nextCell(state, turn) !== undefined) state.heading = state.turns.shift() ?? turn;
    else if (nextCell(state, state.heading) === undefined) state.turns = [];
    const cell = nextCell(state, state.heading);
    if (cell === undefined) return lateTicks < GRACE_TICKS ? undefined : bump(state, world);
    if (lateTicks > GRACE_TICKS / 2) world.cue({ kind: 'swerved', cell });
    slither(state, cell, world);
  },
  status({ ending, isStill, score }) {
    if (ending) return { phase: ending === 'tended' ? 'won' : 'lost', score };
    return { phase: isStill ? 'waiting' : 'running', score };
  },
};
