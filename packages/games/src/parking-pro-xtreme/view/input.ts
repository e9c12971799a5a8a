/** Keys, the pad and the mouse all come down to a way to steer and a pedal. */
import { type Vec, vec } from '@playloft/engine/rules';
import type { Camera, View } from '@playloft/engine/stage';
import type { Controls } from '../car';
import { t } from '../messages';
import type { ParkingStage } from './layout';

/** A pointer this near the car's line asks for straight wheels, and this near the car for a stop. */
const STRAIGHT_SLOPE = 0.12;
const STOP_METRES = 1.6;

const PAD: View['pad'] = {
  left: [
    { action: 'left', label: t('Left', { context: 'steer' }) },
    { action: 'right', label: t('Right', { context: 'steer' }) },
  ],
  right: [
    { action: 'down', label: t('Reverse', { context: 'drive backwards' }) },
    { action: 'up', label: t('Drive', { context: 'drive forwards' }) },
  ],
};

export function createInput(
  stage: ParkingStage,
  camera: () => Camera | undefined,
): Pick<View, 'pad' | 'press' | 'steer'> {
  let pointer: Vec | undefined;

  function towards(target: Vec): Controls {
    const { car } = stage.state;
    const { x: ahead, y: right } = vec.rotate(vec.subtract(target, car), -car.angle);
    const steer = Math.abs(right) > STRAIGHT_SLOPE * Math.abs(ahead) ? Math.sign(right) : 0;
    if (vec.distance(target, car) < STOP_METRES) return { steer: 0, pedal: 0 };
    return { steer, pedal: ahead < 0 ? -1 : 1 };
  }

  function wanted(): Controls {
    const target = pointer && camera()?.toWorld(pointer);
    if (target) return towards(target);
    const axis = (less: string, more: string): number =>
      Number(stage.held(more)) - Number(stage.held(less));
    return {
      steer: axis('left', 'right'),
      pedal: axis('leftTrigger', 'rightTrigger') || axis('down', 'up'),
    };
  }

  return {
    pad: PAD,
    // The rules refuse controls that are already in force, so only changes reach the log.
    steer: () => void stage.play(wanted()),
    press(point) {
      // A thumb that misses the pad must not send the car off.
      if (stage.size.touch) return undefined;
      const lift = (): void => void (pointer = undefined);
      pointer = point;
      return { move: (to) => void (pointer = to), release: lift, cancel: lift };
    },
  };
}
