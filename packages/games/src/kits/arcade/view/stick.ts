/** One direction from the held keys, or from a thumb stick that appears wherever a press lands. */
import { vec, type Vec } from '@playloft/engine/rules';
import { disc, type Drag, ORIGIN, type Pen, type Stage } from '@playloft/engine/stage';

type Holder = Pick<Stage<unknown, unknown>, 'held'>;

export interface Stick {
  press(this: void, point: Vec): Drag | undefined;
  /** At most 1 long, and zero at rest. */
  lean(): Vec;
  draw(pen: Pen): void;
}

const THROW = 34;
const DEAD_ZONE = 7;

/** -1, 0 or 1, from two actions or key codes. */
export function heldAxis(stage: Holder, less = 'left', more = 'right'): number {
  return Number(stage.held(more)) - Number(stage.held(less));
}

export function createStick(stage: Holder): Stick {
  let grip: { base: Vec; knob: Vec } | undefined;
  const letGo = (): void => void (grip = undefined);

  return {
    press(point) {
      if (grip) return undefined;
      const mine = { base: point, knob: point };
      grip = mine;
      return {
        move(knob) {
          // The base trails the thumb, so that turning back never takes a long slide.
          const gap = vec.distance(mine.base, knob);
          if (gap > THROW) mine.base = vec.mix(knob, mine.base, THROW / gap);
          mine.knob = knob;
        },
        release: letGo,
        cancel: letGo,
      };
    },
    lean() {
      if (!grip) return vec.normalize({ x: heldAxis(stage), y: heldAxis(stage, 'up', 'down') });
      const offset = vec.subtract(grip.knob, grip.base);
      return vec.length(offset) < DEAD_ZONE ? ORIGIN : vec.scale(offset, 1 / THROW);
    },
    draw(pen) {
      if (!grip) return;
      disc(pen, grip.base, THROW + 8, { fill: '#ffffff18', stroke: '#ffffff55', width: 2 });
      disc(pen, grip.knob, 18, { fill: '#ffffff70', stroke: '#ffffffb0', width: 2 });
    },
  };
}
