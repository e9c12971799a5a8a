import { poseOf } from '@playloft/engine/physics';
import { TICKS_PER_SECOND, type Vec } from '@playloft/engine/rules';
import type { View } from '@playloft/engine/stage';
import { LOSS_HOLD_MS } from '../kits/arcade/view/retry';
import { heldAxis } from '../kits/arcade/view/stick';
import { t } from './messages';
import { CRAFTS, isFiring } from './ship';
import { type Cue, type Ending, shipOf, type State } from './state';
import { react } from './view/feedback';
import { DRIFT } from './view/music';
import { cameraOn, drawScene, type MoonStage } from './view/scene';

/** A press this far to one side of the ship leans her. */
const LEAN_GAP = 36;
const ENDINGS: Record<Ending, string> = {
  landed: t('Delivered!'),
  wrecked: t('One dent too many'),
  dry: t('Out of fuel'),
  scrambled: t('Scrambled eggs'),
  melted: t('The ice cream has melted'),
  late: t('The post is too late'),
};
const LESSONS: Record<number, string> = {
  1: t('Fire and lean, then land gently by the burrow'),
  3: t('Hook the parcel, and lower it by the burrow'),
  7: t('The wind pushes you and your parcel'),
  9: t('An anvil is heavy, so brake early'),
  11: t('Land on any pad to refuel'),
  14: t('Eggs break at a hard knock'),
  16: t('The balloon pulls you up'),
  18: t('The lantern lights your way'),
  21: t('Squalls keep changing their way'),
  26: t('Ice cream melts once it is hooked'),
};

export function createView(stage: MoonStage): View<State, Cue> {
  let camera = cameraOn(stage, shipOf(stage.state));
  let finger: Vec | undefined;

  function steer(): void {
    const { state } = stage;
    const aside = finger ? finger.x - camera.toStage(shipOf(state)).x : 0;
    const lean = Math.abs(aside) > LEAN_GAP ? Math.sign(aside) : heldAxis(stage);
    const burn =
      finger !== undefined ||
      stage.held('up') ||
      stage.held('confirm') ||
      stage.held('rightTrigger');
    if (lean !== state.lean || burn !== state.isBurning) stage.play({ lean, burn });
  }

  return {
    draw(pen, { blend }) {
      const { state } = stage;
      stage.music(DRIFT, state.slung === null ? 0.4 : 1);
      if (isFiring(state)) stage.hum(52, 0.5);
      camera = cameraOn(stage, poseOf(shipOf(state), blend));
      drawScene(stage, pen, camera, blend);
    },
    cue: (cue) => react(stage, camera, cue),
    press(point) {
      if (stage.size.touch) return undefined;
      const lift = (): void => void (finger = undefined);
      finger = point;
      return { move: (next) => void (finger = next), release: lift, cancel: lift };
    },
    key: ({ action }) => action !== undefined,
    steer,
    pad: {
      left: [
        { action: 'left', label: t('Lean left') },
        { action: 'right', label: t('Lean right') },
      ],
      right: [{ action: 'up', label: t('Engine') }],
    },
    coach() {
      const { level, ticks, fuel, craft } = stage.state;
      if (fuel < CRAFTS[craft].tank / 4) return { words: t('Low on fuel: land on a pad') };
      const words = ticks < 5 * TICKS_PER_SECOND && LESSONS[level];
      return words ? { words } : undefined;
    },
    lossHoldMs: LOSS_HOLD_MS,
    summary() {
      const { ending, hull, craft, crystals, burnt } = stage.state;
      return {
        title: ENDINGS[ending ?? 'late'],
        stars:
          ending === 'landed'
            ? 1 + Number(hull === CRAFTS[craft].hull) + Number(crystals.length === 0)
            : 0,
        facts: [[t('Seconds of fuel burnt'), (burnt / TICKS_PER_SECOND).toFixed(1)]],
      };
    },
  };
}
