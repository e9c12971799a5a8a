/** Keys, a gamepad, the on-screen pad and a held pointer, read into a driver's controls. */
import type { Vec } from '@playloft/engine/rules';
import type { PadKey, Stage, View } from '@playloft/engine/stage';
import { heldAxis } from '../../arcade/view/stick';
import { t } from '../../messages';
import { changeOf, notchOf } from '../wheel';

/** A pointer this share of the stage's width from its middle is at full lock. */
const POINTER_LOCK = 0.22;
const STICK_BRAKES = 0.85;

export interface Hands {
  steer: number;
  /** Space, a gamepad's A, or the mouse held in the top third of the stage. */
  isPushing: boolean;
  /** Down, or the mouse held at the foot of the stage. */
  isBraking: boolean;
  /** A finger or the mouse is down on the stage itself. */
  isPointing: boolean;
}

export interface DrivingPlan<Controls> {
  /** Null until the run has started. */
  held(): Controls | null;
  controlsOf(hands: Hands): Controls;
}

export function createDriving<Controls extends object>(
  stage: Pick<Stage<unknown, Controls>, 'held' | 'stick' | 'size' | 'play'>,
  plan: DrivingPlan<Controls>,
): Required<Pick<View, 'press' | 'key' | 'steer'>> {
  let pointer: Vec | undefined;

  function send(): void {
    const { width, height, touch } = stage.size;
    const pointed = pointer ? (pointer.x / width - 0.5) / POINTER_LOCK : 0;
    // A finger has buttons for the rest.
    const depth = pointer && !touch ? pointer.y / height : 0.5;
    const tilt = stage.stick();
    const isPulled = tilt.y === 0 ? stage.held('down') : tilt.y > STICK_BRAKES;
    const wanted = plan.controlsOf({
      steer: notchOf(tilt.x || heldAxis(stage) || pointed),
      isPushing: stage.held('confirm') || stage.held('rightTrigger') || depth < 0.33,
      isBraking: isPulled || stage.held('leftTrigger') || depth > 0.88,
      isPointing: pointer !== undefined,
    });
    if (changeOf(wanted, plan.held())) stage.play(wanted);
  }

  return {
    press(point) {
      pointer = point;
      send();
      const lift = (): void => void (pointer = undefined);
      return { move: (moved) => void (pointer = moved), release: lift, cancel: lift };
    },
    key({ action }) {
      if (action && !plan.held()) send();
      return action !== undefined;
    },
    steer() {
      if (plan.held()) send();
    },
  };
}

/** Left and right under one thumb, and a game's own buttons under the other. */
export function padWith(...right: PadKey[]): NonNullable<View['pad']> {
  const left: PadKey[] = [
    { action: 'left', label: t('Left', { context: 'steer' }) },
    { action: 'right', label: t('Right', { context: 'steer' }) },
  ];
  return right.length > 0 ? { left, right } : { left: left.slice(0, 1), right: left.slice(1) };
}
