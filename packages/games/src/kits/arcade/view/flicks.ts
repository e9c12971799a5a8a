/** Up, down, left or right, from a finger that need not lift between one flick and the next. */
import { type Vec, vec } from '@playloft/engine/rules';
import type { Action, Drag } from '@playloft/engine/stage';

export type Way = Exclude<Action, 'confirm' | 'back'>;

const FLICK = 16;

export function isWay(action: Action | undefined): action is Way {
  return action !== undefined && action !== 'confirm' && action !== 'back';
}

export function wayOf({ x, y }: Vec): Way {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 'right' : 'left';
  return y > 0 ? 'down' : 'up';
}

/** Each change of direction is one flick. A press that never became one is a tap. */
export function followFlicks(start: Vec, flick: (way: Way) => void, tap: () => void): Drag {
  let from = start;
  let last: Way | undefined;
  return {
    move(point) {
      if (vec.distance(point, from) < FLICK) return;
      const way = wayOf(vec.subtract(point, from));
      if (way !== last) flick(way);
      [from, last] = [point, way];
    },
    release: () => (last ? undefined : tap()),
  };
}
