/** Draws the answer that is written with each level. */
import { type Bot, range, type Vec } from '@playloft/engine/rules';
import { pageOf } from './levels';
import type { Move } from './rules';
import type { State } from './state';
import { isDrawable } from './stroke';

const TREMOR = 7;
const STEADYING_TRIES = 30;

function traced(state: State, slip: () => number): Vec[] {
  return pageOf(state).answer.map(({ x, y }) => ({
    x: Math.round(x + slip()),
    y: Math.round(y + slip()),
  }));
}

export const bot: Bot<State, Move> = (state) =>
  state.ink > 0 ? undefined : { points: traced(state, () => 0) };

/** The same line from a hand that shakes, for tuning the levels. */
export const shortSighted: Bot<State, Move> = (state, rng) => {
  if (state.ink > 0) return undefined;
  const tries = range(STEADYING_TRIES).map(() => traced(state, () => rng.range(-TREMOR, TREMOR)));
  return { points: tries.find((points) => isDrawable(state, points)) ?? traced(state, () => 0) };
};
