/** What a step brings about: berries eaten, buds hugged, gates opened, and snails moved on. */
import {
  at,
  cellBeyond,
  cellsAround,
  flood,
  maxBy,
  type Rng,
  SIDES_AND_CORNERS,
  type World,
} from '@playloft/engine/rules';
import { gardenAt, GRID } from './gardens';
import { cellsOf, lawnsAround, OFFSETS, openLawns, oppositeOf } from './paths';
import type { Cue, State } from './state';

/** The length that it takes to touch all four sides of a bud. */
export const HUG_LENGTH = 7;
export const STREAK_STEPS = { usual: 13, coral: 17 };
const LONGEST_STREAK = 6;
const SHED_BY_A_HUG = 2;
const BERRIES_A_BUD = 6;
const STEPS_A_CRAWL = 3;
const STEPS_A_HEAVE = 4;
const POINTS = { berry: 10, bloom: 100, pythonBloom: 160, key: 50 };

export function streakStepsOf({ snake }: State): number {
  return STREAK_STEPS[snake === 'coral' ? 'coral' : 'usual'];
}

export function plantBerry(state: State, rng: Rng): void {
  const lawns = openLawns(state);
  const isWanted = state.goal === 'classic' || state.berriesLeft > 0;
  state.berry = isWanted && lawns.length > 0 ? rng.pick(lawns) : null;
}

/** In the classic game a flower makes way for a new bud, wherever there is room to go round it. */
function sprout(state: State, { rng, cue }: World<Cue>): void {
  for (const cell of cellsOf(state, 'flower')) state.ground[cell] = 'lawn';
  if (state.ground.includes('bud')) return;
  const open = new Set(openLawns(state));
  const clear = new Set(cellsAround(GRID, at(state.body, 0), SIDES_AND_CORNERS));
  const beds = [...open].filter((cell) => {
    const ring = cellsAround(GRID, cell, SIDES_AND_CORNERS);
    return ring.length === 8 && ring.every((one) => open.has(one) && !clear.has(one));
  });
  if (beds.length === 0) return;
  const cell = rng.pick(beds);
  state.ground[cell] = 'bud';
  cue({ kind: 'sprouted', cell });
}

export function eat(state: State, cell: number, world: World<Cue>): void {
  const isQuick = state.steps - state.fedAt <= streakStepsOf(state);
  state.streak = isQuick ? Math.min(LONGEST_STREAK, state.streak + 1) : 1;
  state.fedAt = state.steps;
  state.eaten += 1;
  state.berriesLeft = Math.max(0, state.berriesLeft - 1);
  state.body.push(state.trail);
  const points = POINTS.berry * state.streak;
  state.score += points;
  world.cue({ kind: 'ate', cell, streak: state.streak, points, length: state.body.length });
  plantBerry(state, world.rng);
  if (state.eaten === HUG_LENGTH && state.ground.includes('gate'))
    state.key = world.rng.pick(openLawns(state));
  if (state.goal === 'classic' && state.eaten % BERRIES_A_BUD === 0) sprout(state, world);
}

export function unlock(state: State, cell: number, { cue }: World<Cue>): void {
  for (const gate of cellsOf(state, 'gate')) state.ground[gate] = 'lawn';
  state.key = null;
  state.score += POINTS.key;
  cue({ kind: 'unlocked', cell });
}

export function hug(state: State, { cue }: World<Cue>): void {
  for (const cell of cellsAround(GRID, at(state.body, 0))) {
    if (state.ground[cell] !== 'bud') continue;
    if (!cellsAround(GRID, cell).every((side) => state.body.includes(side))) continue;
    const points = POINTS[state.snake === 'python' ? 'pythonBloom' : 'bloom'];
    state.ground[cell] = 'flower';
    state.score += points;
    const shed = state.body.splice(Math.max(HUG_LENGTH, state.body.length - SHED_BY_A_HUG));
    state.trail = shed[0] ?? state.trail;
    cue({ kind: 'bloomed', cell, points });
  }
}

/** A snail turns back rather than step close to the snake's head, so it never causes a bump. */
export function crawl(state: State): void {
  if (state.steps % STEPS_A_CRAWL !== 0) return;
  const head = at(state.body, 0);
  const near = flood(head, (cell) => (cell === head ? lawnsAround(state, cell) : []));
  const shunned = new Set([
    ...state.body,
    ...near.flatMap((cell) => lawnsAround(state, cell)),
    state.berry,
    state.key,
  ]);
  for (const snail of state.snails) {
    const cell = cellBeyond(GRID, snail.cell, OFFSETS[snail.heading]);
    snail.from = snail.cell;
    if (cell !== undefined && state.ground[cell] === 'lawn' && !shunned.has(cell))
      snail.cell = cell;
    else snail.heading = oppositeOf(snail.heading);
  }
}

/** Ants carry the berry away from the snake, at a quarter of its pace. */
export function heave(state: State): void {
  const { berry, level, steps, body } = state;
  if (berry === null || !gardenAt(level).hasAnts || steps % STEPS_A_HEAVE !== 0) return;
  const open = new Set(openLawns(state));
  const near = flood(at(body, 0), (cell) => lawnsAround(state, cell));
  const ways = cellsAround(GRID, berry).filter((cell) => open.has(cell));
  state.berry = maxBy(ways, (cell) => near.indexOf(cell)) ?? berry;
}
