/** A direction from a gamepad, the held keys, or a thumb stick that appears where a press lands. */
import { vec, type Vec } from '@playloft/engine/rules';
import { disc, type Drag, ORIGIN, type Pen, type Stage } from '@playloft/engine/stage';

type Holder = Pick<Stage<unknown, unknown>, 'held' | 'stick' | 'size'>;

export interface Stick {
  press(this: void, point: Vec): Drag | undefined;
  /** At most 1 long, and zero at rest. */
  lean(): Vec;
  draw(pen: Pen): void;
}

const THROW = 34;
const DEAD_ZONE = 7;

/** -1, 0 or 1, from two actions or key codes. */
export function heldAxis(stage: Pick<Holder, 'held'>, less = 'left', more = 'right'): number {
  return Number(stage.held(more)) - Number(stage.held(less));
}

/** The keys stand for the left stick only. */
export function createStick(stage: Holder, side: 'left' | 'right' = 'left'): Stick {
  let grip: { base: Vec; knob: Vec } | undefined;
  const letGo = (): void => void (grip = undefined);

  function leanWithoutThumb(): Vec {
    const tilt = stage.stick(side);
    if (side === 'right' || vec.length(tilt) > 0) return tilt;
    return vec.normalize({ x: heldAxis(stage), y: heldAxis(stage, 'up', 'down') });
  }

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
      if (!grip) return leanWithoutThumb();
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

export interface TwinSticks extends Omit<Stick, 'lean'> {
  walk(): Vec;
  aim(): Vec;
}

/** A thumb on the left half of the stage walks, and one on the right half aims. */
export function createTwinSticks(stage: Holder): TwinSticks {
  const [left, right] = [createStick(stage), createStick(stage, 'right')];
  return {
    press: (point) => (point.x < stage.size.width / 2 ? left : right).press(point),
    walk: () => left.lean(),
    aim: () => right.lean(),
    draw: (pen) => [left, right].forEach((stick) => stick.draw(pen)),
  };
}
