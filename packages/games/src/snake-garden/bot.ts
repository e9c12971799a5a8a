/** Takes the shortest way to the next job that leaves it a way out. */
import { at, type Bot, cellBeyond, cellsAround, maxBy } from '@playloft/engine/rules';
import { GRID } from './gardens';
import { cellsOf, HEADINGS, lawnsAround, nextCell } from './paths';
import { type Move, stepTicksOf } from './rules';
import type { Heading, State } from './state';
import { HUG_LENGTH } from './tending';

/** The cells round a bud, clockwise. */
const RING = [
  [-1, -1],
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
] as const;

const PATIENCE_STEPS = 70;

function ringOf(bud: number): number[] {
  return RING.flatMap((offset) => cellBeyond(GRID, bud, offset) ?? []);
}

function goalsOf(state: State): number[] {
  const head = at(state.body, 0);
  if (state.key !== null) return [state.key];
  const isHugging = state.body.length > HUG_LENGTH && !state.ground.includes('gate');
  const rings = isHugging || state.berry === null ? cellsOf(state, 'bud').map(ringOf) : [];
  const ring = rings.find((cells) => cells.includes(head));
  if (ring) return ring.filter((cell) => cellsAround(GRID, head).includes(cell));
  return rings.length > 0 ? rings.flat() : [state.berry ?? head];
}

/** Steps from `start` to each cell, allowing for the tail's moving on meanwhile. */
function distancesFrom(state: State, start: number): Map<number, number> {
  const freeAfter = new Map(state.body.map((cell, part) => [cell, state.body.length - part]));
  for (const { cell } of state.snails) freeAfter.set(cell, 4);
  const distances = new Map([[start, 1]]);
  for (const [cell, steps] of distances) {
    for (const next of lawnsAround(state, cell))
      if (!distances.has(next) && (freeAfter.get(next) ?? 0) <= steps)
        distances.set(next, steps + 1);
  }
  return distances;
}

function worthOf(state: State, goals: readonly number[], heading: Heading): number {
  const cell = nextCell(state, heading);
  if (cell === undefined) return -Infinity;
  const distances = distancesFrom(state, cell);
  const hasWayOut =
    distances.size > 3 * state.body.length || state.body.some((part) => distances.has(part));
  const steps = Math.min(200, ...goals.map((goal) => distances.get(goal) ?? 200));
  return (hasWayOut ? 1000 - steps : distances.size) + (heading === state.heading ? 0.5 : 0);
}

export const bot: Bot<State, Move> = (state, rng) => {
  const isDue = state.turns.length === 0 && state.stride === Math.ceil(stepTicksOf(state) / 2);
  if (!state.isStill && !isDue) return undefined;
  const goals = goalsOf(state);
  // A snake that has gone hungry for long is going round in circles, and a whim gets it out.
  const whim = state.berry !== null && state.steps - state.fedAt > PATIENCE_STEPS ? 4 : 0;
  const turn =
    maxBy(HEADINGS, (heading) => worthOf(state, goals, heading) + whim * rng.next()) ??
    state.heading;
  return state.isStill || turn !== state.heading ? { turn } : undefined;
};
