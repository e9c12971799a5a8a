/** A pointer that keys and gamepads move over the picture, for all that a finger can do there. */
import { clamp, vec, type Vec } from '@playloft/engine/rules';
import {
  type Drag,
  type KeyInput,
  type Pen,
  placed,
  shape,
  type Stage,
  xy,
} from '@playloft/engine/stage';
import { isWay } from '../../arcade/view/flicks';
import { INK } from '../../arcade/view/toon';

export interface Pointer {
  /** On the picture, while it is in use. */
  spot: Vec | undefined;
  key(this: void, input: KeyInput): boolean;
  steer(this: void): void;
  draw(pen: Pen): void;
}

const WAYS = { left: xy(-1, 0), right: xy(1, 0), up: xy(0, -1), down: xy(0, 1) };

export function createPointer(
  stage: Pick<Stage<unknown, unknown>, 'held'>,
  step: number,
  press: (spot: Vec) => Drag | undefined,
): Pointer {
  let drag: Drag | undefined;
  const pointer: Pointer = {
    spot: undefined,
    key({ action, repeat }) {
      if (!pointer.spot || !action) return false;
      if (isWay(action)) {
        const { x, y } = vec.add(pointer.spot, vec.scale(WAYS[action], step));
        pointer.spot = xy(clamp(x, 1, 99), clamp(y, 1, 99));
        drag?.move?.(pointer.spot);
      } else if (action === 'back') pointer.spot = undefined;
      else if (!repeat && !drag) drag = press(pointer.spot);
      return true;
    },
    steer() {
      if (!drag || (pointer.spot && stage.held('confirm'))) return;
      if (pointer.spot) drag.release?.(pointer.spot);
      else drag.cancel?.();
      drag = undefined;
    },
    draw(pen) {
      if (pointer.spot)
        placed(pen, pointer.spot, () =>
          shape(pen, 'M0 0L1 9L3.4 6.2L7 5.8z', { fill: '#ffffff', stroke: INK, width: 0.7 }),
        );
    },
  };
  return pointer;
}
