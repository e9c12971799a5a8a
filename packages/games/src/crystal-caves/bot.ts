/** Searches for an unhurt way through a cave, a few ticks at a time, and then follows it. */
import type { Bot } from '@playloft/engine/rules';
import { type Cave, CYCLE_TICKS } from './cave';
import { type Controls, isOut, type Miner, minerAt, stepMiner } from './miner';
import { caveIn, type Move, START, type State } from './rules';

const STRIDE_TICKS = 10;
const CHOICES: readonly Controls[] = [1, 0, -1].flatMap((run) =>
  [false, true].map((jump) => ({ run, jump })),
);
/** Tiles of progress that a tick of delay is worth giving up. */
const IMPATIENCE = 0.02;
const MOST_TRIES = 30_000;

interface Trail {
  miner: Miner;
  strides: Controls[];
}

const promiseOf = ({ miner, strides }: Trail): number =>
  miner.x - 0.3 * miner.y - IMPATIENCE * STRIDE_TICKS * strides.length;

function extended(cave: Cave, trail: Trail, controls: Controls): Trail | undefined {
  const miner = { ...trail.miner };
  for (let tick = 1; tick <= STRIDE_TICKS; tick += 1) {
    if (stepMiner(cave, miner, controls, trail.strides.length * STRIDE_TICKS + tick) === 'mishap')
      return undefined;
  }
  return { miner, strides: [...trail.strides, controls] };
}

function findRoute(cave: Cave, from: Miner): Controls[] {
  const open: Trail[] = [{ miner: from, strides: [] }];
  const seen = new Set<string>();
  for (let tries = 0; tries < MOST_TRIES; tries += 1) {
    const trail = open.pop();
    if (!trail || isOut(cave, trail.miner)) return trail?.strides ?? [];
    for (const next of CHOICES.flatMap((controls) => extended(cave, trail, controls) ?? [])) {
      const { x, y, vy, heldTicks } = next.miner;
      const phase = (next.strides.length * STRIDE_TICKS) % CYCLE_TICKS;
      const key = [
        Math.round(x * 1.5),
        Math.round(y * 1.5),
        Math.sign(vy),
        heldTicks > 0,
        phase,
      ].join();
      if (seen.has(key)) continue;
      seen.add(key);
      open.splice(open.findLastIndex((other) => promiseOf(other) < promiseOf(next)) + 1, 0, next);
    }
  }
  return [];
}

/** By run, since each may start on another spot. */
const routes = new WeakMap<State, Controls[]>();

export const bot: Bot<State, Move> = (state) => {
  const route =
    routes.get(state) ?? findRoute(caveIn(state), state.ticks === 0 ? state.miner : minerAt(START));
  routes.set(state, route);
  return route[Math.floor(state.ticks / STRIDE_TICKS)];
};
