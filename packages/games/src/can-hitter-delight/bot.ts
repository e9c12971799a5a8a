/** Throws where the ball meets the most cans, preferring fizzy ones and those that bear a load. */
import { at, type Bot, clamp, maxBy, sum } from '@playloft/engine/rules';
import { missileOf } from './fair';
import { cansLeft, gustOf, levelOf, type Move, type State } from './rules';
import { CAN, isGuarded, REACH, squarenessOf } from './stall';

export function bestTarget(state: State): Move {
  const cans = cansLeft(state);
  const worths = cans.map((can) => {
    const load = cans.filter(
      (other) => other.y < can.y - CAN.y && Math.abs(other.x - can.x) < 3 * CAN.x,
    );
    return 1 + 0.3 * load.length + (can.kind === 'fizzy' ? 6 : 0);
  });
  const targets = cans
    .flatMap((can) =>
      [0, -1, 1, -1.5, 1.5].flatMap((across) =>
        [0, -1, 1].map((down) => ({ x: can.x + across * (CAN.x + 1), y: can.y + down * CAN.y })),
      ),
    )
    .map(({ x, y }) => ({
      x: Math.round(clamp(x, -REACH.side, REACH.side)),
      y: Math.round(clamp(y, REACH.top, REACH.bottom)),
    }))
    .filter((target) => !isGuarded(levelOf(state), target));
  const missile = missileOf(state.missile);
  const { x, y } = maxBy(targets, (target) =>
    sum(cans.map((can, index) => squarenessOf(can, target, missile) * at(worths, index))),
  ) ?? { x: 0, y: 0 };
  return { x: clamp(x - gustOf(state), -REACH.side, REACH.side), y };
}

export const bot: Bot<State, Move> = (state) => (state.ball ? undefined : bestTarget(state));
