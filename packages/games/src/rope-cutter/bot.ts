/** Follows the solution that is written with each level. */
import { type Bot, clone, createRng, type Vec } from '@playloft/engine/rules';
import { stallOf } from './levels';
import { type Move, rules } from './rules';
import { dumplingOf, type State } from './state';

export const bot: Bot<State, Move> = (state) => nextMove(stallOf(state).solution, state);

export function nextMove(solution: string, { moves: made, ticks }: State): Move | undefined {
  const next = solution.split(' ')[made];
  if (!next) return undefined;
  const [gadget = 0, tick = 0] = next.slice(1).split('@').map(Number);
  if (ticks < tick) return undefined;
  return next.startsWith('c') ? { cut: gadget } : { tap: gadget };
}

/** The way that the dumpling goes in that solution, from a stall that is still untouched. */
export function routeFrom(start: State): Vec[] {
  const state = clone(start);
  const world = { rng: createRng(1), cue() {} };
  const route: Vec[] = [];
  while (!state.ending) {
    const move = bot(state, world.rng);
    if (move) rules.play(state, move, world);
    rules.tick?.(state, world);
    const { x, y } = dumplingOf(state);
    route.push({ x, y });
  }
  return route;
}
