import { type Bot, maxBy, minBy, vec } from '@playloft/engine/rules';
import { bounceOffStone } from './crashes';
import { chase, drift } from './driving';
import { handlingOf, type Move } from './rules';
import type { State } from './state';
import { BLAST_METRES, zealAt } from './tuning';

const THINK_EVERY_TICKS = 12;
const HORIZON_TICKS = 48;
const WARY_METRES = 6;

/** Imagines holding the wheel one way: danger and knocks count against it, and loot for it. */
function worthOf(state: State, steer: number): number {
  const car = { ...state.car };
  const pursuers = state.pursuers.map((pursuer) => ({ ...pursuer }));
  const loot = minBy(state.pickups, (pickup) => vec.distance(pickup, car)) ?? { x: 0, y: 0 };
  let nearest = Infinity;
  let worth = 0;
  for (let tick = state.ticks; tick < state.ticks + HORIZON_TICKS; tick += 1) {
    drift(car, steer, handlingOf(state));
    worth -= 2 * bounceOffStone(car, state.rocks);
    nearest = Math.min(nearest, vec.distance(car, loot));
    for (const pursuer of pursuers) {
      chase(pursuer, car, zealAt(tick), state.land);
      if (tick > state.nitroUntil) worth -= Math.max(0, WARY_METRES - vec.distance(car, pursuer));
    }
    for (const bomb of state.bombs) {
      if (bomb.dueTick === tick && vec.distance(car, bomb) < BLAST_METRES.bomb + 1) worth -= 100;
    }
  }
  return worth - nearest;
}

export const bot: Bot<State, Move> = (state) => {
  if (state.ticks % THINK_EVERY_TICKS !== 0) return undefined;
  return { steer: maxBy([0, -1, 1], (steer) => worthOf(state, steer)) ?? 0 };
};
