/** Flips at a ball that is about to lie on the outer half of a flipper. */
import { toLocal } from '@playloft/engine/physics';
import { at, type Bot, vec } from '@playloft/engine/rules';
import type { Move } from './rules';
import { bodiesOf, type State } from './state';
import { FLIPPER } from './tables';

const LOOK_AHEAD_SECONDS = 0.045;
const SWEET_SPOT = { from: 26, to: FLIPPER.length + 12, above: 24 };

function wantsFlip(state: State, index: number, isHeld: boolean): boolean {
  const flipper = at(state.space.bodies, index);
  if (isHeld) return Math.abs(flipper.angle + (index === 0 ? -1 : 1) * FLIPPER.raised) > 0.01;
  return bodiesOf(state, 'ball').some((ball) => {
    const { x, y } = toLocal(flipper, vec.add(ball, vec.scale(ball.velocity, LOOK_AHEAD_SECONDS)));
    const along = index === 0 ? x : -x;
    // The score stands in for a change of aim that lasts from one tick to the next.
    const from = SWEET_SPOT.from + (state.score % 7) * 3;
    return (
      ball.velocity.y > 0 &&
      along > from &&
      along < SWEET_SPOT.to &&
      y > -SWEET_SPOT.above &&
      y < 30
    );
  });
}

export const bot: Bot<State, Move> = (state) => {
  if (state.isServing) return { press: 'plunger' };
  const [left, right] = [wantsFlip(state, 0, state.left), wantsFlip(state, 1, state.right)];
  return left === state.left && right === state.right ? undefined : { left, right };
};
