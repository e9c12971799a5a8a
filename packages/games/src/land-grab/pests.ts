/** Crows peck through furrows, and rabbits eat crops. */
import { range, type Rng, vec, type World } from '@playloft/engine/rules';
import { beside, cellAt, isOpen, SIDE, turned, WILD } from './field';
import { stall } from './land';
import { levelAt } from './levels';
import type { Crow, Cue, State } from './state';

const CROW_SPEED = 0.034;
export const HOP_TICKS = 36;

export function crowsFor(level: number, rng: Rng): Crow[] {
  return range(levelAt(level).crows ?? 0).map((index) => ({
    x: 6 + 10 * index,
    y: 5,
    velocity: vec.fromAngle(rng.range(0.5, 1), CROW_SPEED),
  }));
}

export function stirPests(state: State, world: World<Cue>): void {
  for (const crow of state.crows) {
    for (const axis of ['x', 'y'] as const) {
      crow[axis] += crow.velocity[axis];
      if (crow[axis] < 2 || crow[axis] > SIDE - 3) crow.velocity[axis] *= -1;
    }
    const cell = cellAt(crow);
    state.farmers.forEach(({ furrow }, seat) => {
      if (furrow.includes(cell)) stall(state, seat, null, world);
    });
  }
  if (state.clock % HOP_TICKS !== 0) return;
  for (const rabbit of state.rabbits) {
    const next = beside(rabbit.cell, rabbit.way);
    if (isOpen(state, next)) rabbit.cell = next;
    state.owners[rabbit.cell] = WILD;
    if (!isOpen(state, next) || world.rng.chance(0.3))
      rabbit.way = turned(rabbit.way, world.rng.pick([1, -1]));
  }
}
