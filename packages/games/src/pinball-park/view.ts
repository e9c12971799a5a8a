import { type View, xy } from '@playloft/engine/stage';
import { LOSS_HOLD_MS } from '../kits/arcade/view/retry';
import { t } from './messages';
import { ballsInPlay, type Cue, type State } from './state';
import { react } from './view/feedback';
import { BARREL_ORGAN, GHOST_WALK } from './view/music';
import { drawScene } from './view/scene';
import { cameraFor, type ParkStage, taskOf, topFor } from './view/theme';

/** A press on this share of the stage, from the top, is a nudge. */
const NUDGE_SHARE = 0.25;

export function createView(stage: ParkStage): View<State, Cue> {
  const fingers = { left: 0, right: 0 };
  let camera = cameraFor(stage, topFor(stage.state));

  function steer(): void {
    const left =
      fingers.left > 0 ||
      stage.held('left') ||
      stage.held('leftShoulder') ||
      stage.held('leftTrigger');
    const right =
      fingers.right > 0 ||
      stage.held('right') ||
      stage.held('rightShoulder') ||
      stage.held('rightTrigger');
    if (left !== stage.state.left || right !== stage.state.right) stage.play({ left, right });
  }

  return {
    draw(pen, { blend }) {
      const { state } = stage;
      stage.music(
        state.table === 'ghost' ? GHOST_WALK : BARREL_ORGAN,
        ballsInPlay(state) > 1 ? 1 : 0.3 + state.queue / 40,
      );
      camera = cameraFor(stage, stage.tweens.chase('top', topFor(state), 70));
      drawScene(stage, pen, camera, blend);
    },
    cue: (cue) => react(stage, camera, cue),
    press({ x, y }) {
      if (stage.play({ press: 'plunger' })) return undefined;
      if (y < stage.size.height * NUDGE_SHARE) return void stage.play({ press: 'nudge' });
      const side = x < stage.size.width / 2 ? 'left' : 'right';
      const lift = (): void => void (fingers[side] -= 1);
      fingers[side] += 1;
      steer();
      return { release: lift, cancel: lift };
    },
    key({ action, repeat }) {
      if (!repeat && (action === 'confirm' || action === 'down')) stage.play({ press: 'plunger' });
      if (!repeat && action === 'up') stage.play({ press: 'nudge' });
      return action !== undefined;
    },
    steer,
    coach() {
      const { state, size } = stage;
      if (stage.fresh)
        return {
          words: t('Launch, then flip with the left and the right'),
          path: [xy(size.width / 2, size.height * 0.68)],
        };
      return { words: state.isServing ? t('Launch the next ball') : taskOf(state) };
    },
    lossHoldMs: LOSS_HOLD_MS,
    summary() {
      const { ballsLeft, mission } = stage.state;
      return {
        title: ballsLeft > 0 ? t('Closing time!') : t('The last ball is gone'),
        facts: [[t('Rides opened'), String(mission)]],
      };
    },
  };
}
