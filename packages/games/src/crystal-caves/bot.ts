/** Searches for an unhurt way to the next lantern, a few ticks at a time, and then follows it. */
import { type Bot, vec } from '@playloft/engine/rules';
import { type Cave, CYCLE_TICKS } from './cave';
import { type Controls, isOut, type Miner, stepMiner } from './miner';
import { caveIn, type Move, START, type State } from './rules';

const STRIDE_TICKS = 10;
const CHOICES: readonly Controls[] = [1, 0, -1].flatMap((run) =>
  [false, true].map((jump) => ({ run, jump })),
);
/** Tiles of progress that a tick of delay is worth giving up. */
const IMPATIENCE = 0.02;
const MOST_TRIES = 12_000;
/** A lantern nearer than this is no goal. */
const LEAST_LEG = 6;

/** Where a stride ends, and the trail that it carries on. */
interface Trail {
  miner: Miner;
  ticks: number;
  promise: number;
  last?: { trail: Trail; controls: Controls };
}

function extended(cave: Cave, trail: Trail, controls: Controls): Trail | undefined {
  const miner = { ...trail.miner };
  const ticks = trail.ticks + STRIDE_TICKS;
  for (let tick = trail.ticks + 1; tick <= ticks; tick += 1) {
    if (stepMiner(cave, miner, controls, tick) === 'mishap') return undefined;
  }
  return {
    miner,
    ticks,
    promise: miner.x - 0.3 * miner.y - IMPATIENCE * ticks,
    last: { trail, controls },
  };
}

/** Trails that end much alike share a key, and the search keeps one of them. */
function keyOf({ miner: { x, y, vy, heldTicks }, ticks }: Trail): string {
  return [
    Math.round(x * 1.5),
    Math.round(y * 1.5),
    Math.sign(vy),
    heldTicks > 0,
    ticks % CYCLE_TICKS,
  ].join();
}

function findTrail(cave: Cave, from: Miner, ticks: number): Trail | undefined {
  const goal = cave.lanterns.find(({ x }) => x > from.x + LEAST_LEG)?.x ?? Infinity;
  const hasArrived = (miner: Miner): boolean =>
    isOut(cave, miner) || (miner.x > goal - 1 && miner.airTicks === 0 && miner.y === START.y);
  const open: Trail[] = [{ miner: from, ticks, promise: 0 }];
  const seen = new Set<string>();
  for (let tries = 0; tries < MOST_TRIES; tries += 1) {
    const trail = open.pop();
    if (!trail || hasArrived(trail.miner)) return trail;
    for (const next of CHOICES.flatMap((controls) => extended(cave, trail, controls) ?? [])) {
      if (seen.has(keyOf(next))) continue;
      seen.add(keyOf(next));
      open.splice(open.findLastIndex(({ promise }) => promise < next.promise) + 1, 0, next);
    }
  }
  return undefined;
}

/** The controls for the stride that begins where the miner stands, if the trail passes that way. */
function strideOn(end: Trail | undefined, { miner, ticks }: State): Controls | undefined {
  for (let last = end?.last; last; last = last.trail.last) {
    if (last.trail.ticks === ticks && vec.distance(last.trail.miner, miner) === 0)
      return last.controls;
  }
  return undefined;
}

/** The last that was found in each cave. */
const trails = new WeakMap<Cave, Trail | undefined>();

export const bot: Bot<State, Move> = (state) => {
  if (state.ticks % STRIDE_TICKS !== 0 || state.dazeTicks > 0) return undefined;
  const cave = caveIn(state);
  if (state.ticks === 0 || !strideOn(trails.get(cave), state))
    trails.set(cave, findTrail(cave, { ...state.miner }, state.ticks));
  return strideOn(trails.get(cave), state);
};
