/** Walking and looking. A drag looks round, and a press that stays put is a tap. */
import { clamp, DEGREE, TAU, type Vec, vec } from '@playloft/engine/rules';
import type { Drag, Pen, Stage } from '@playloft/engine/stage';
import { createStick, heldAxis } from '../../kits/arcade/view/stick';
import type { Move } from '../rules';
import { type State, STILL, WALKS } from '../state';
import type { Gaze } from './sight';

const TAP_UNITS = 8;
const RADIANS_A_UNIT = 0.006;

export interface Hands {
  gaze: Gaze;
  press(start: Vec, tap: (point: Vec) => void): Drag;
  holdLift(lift: number): Drag;
  steer(): void;
  drawStick(pen: Pen): void;
}

export function createHands(stage: Stage<State, Move>): Hands {
  const stick = createStick(stage);
  const gaze = { yaw: stage.state.builder.facing * DEGREE, pitch: -0.1 };
  let [heldLift, isThumbDown] = [0, false];

  function turnBy({ x, y }: Vec): void {
    gaze.yaw += x;
    gaze.pitch = clamp(gaze.pitch - y, -1.5, 1.5);
  }

  function leanOf(): Vec {
    if (isThumbDown) return stick.lean();
    return vec.length(stage.stick()) > 0
      ? stage.stick()
      : { x: heldAxis(stage, 'KeyA', 'KeyD'), y: heldAxis(stage, 'KeyW', 'KeyS') };
  }

  return {
    gaze,
    drawStick: (pen) => stick.draw(pen),
    press(start, tap) {
      const { touch, width, height } = stage.size;
      const thumb =
        touch && start.x < 0.4 * width && start.y > 0.55 * height ? stick.press(start) : undefined;
      let [last, hasMoved] = [start, false];
      isThumbDown ||= !!thumb;
      const cancel = (): void => {
        thumb?.cancel?.();
        if (thumb) isThumbDown = false;
      };
      return {
        cancel,
        move(point) {
          hasMoved ||= vec.distance(point, start) > TAP_UNITS;
          if (thumb) return thumb.move?.(point);
          if (hasMoved) turnBy(vec.scale(vec.subtract(point, last), RADIANS_A_UNIT));
          last = point;
        },
        release() {
          cancel();
          if (!hasMoved) tap(start);
        },
      };
    },
    holdLift(lift) {
      const letGo = (): void => void (heldLift = 0);
      heldLift = lift;
      return { release: letGo, cancel: letGo };
    },
    steer() {
      const arrows = {
        x: heldAxis(stage, 'ArrowLeft', 'ArrowRight'),
        y: heldAxis(stage, 'ArrowUp', 'ArrowDown'),
      };
      turnBy(vec.scale(vec.add(arrows, stage.stick('right')), 0.03));
      const lean = leanOf();
      const walk =
        vec.length(lean) === 0
          ? STILL
          : (Math.round((Math.atan2(lean.x, -lean.y) / TAU) * WALKS) + WALKS) % WALKS;
      const facing = ((Math.round(gaze.yaw / DEGREE) % 360) + 360) % 360;
      const lift =
        heldLift ||
        Number(stage.held('confirm')) - Number(stage.held('KeyC') || stage.held('back'));
      const { builder } = stage.state;
      if (
        walk !== builder.walk ||
        lift !== builder.lift ||
        (walk !== STILL && facing !== builder.facing)
      )
        stage.play({ walk, facing, lift });
    },
  };
}
