import { DEGREE, lerp, type Vec, vec, wrapAngle } from '@playloft/engine/rules';
import { type Camera, sounds, type View, wholeOf } from '@playloft/engine/stage';
import { LOSS_HOLD_MS } from '../kits/arcade/view/retry';
import { heldAxis } from '../kits/arcade/view/stick';
import { fitField } from '../kits/arcade/view/turned-field';
import { FIRST, reefOf } from './levels';
import { placedPearls } from './matches';
import { t } from './messages';
import { FIELD } from './reefs';
import { canPluck, isCleared } from './rules';
import type { Cue, State } from './state';
import { react } from './view/feedback';
import { UNDERTOW } from './view/music';
import {
  type Aim,
  ARM_BUTTON_RADIUS,
  armButtonOf,
  drawScene,
  perilOf,
  type ReefStage,
} from './view/scene';

/** A held key turns her slowly at first, for a fine aim, and then fast. */
const KEY_TURN = { slow: 0.0009, fast: 0.0042, rampMs: 450 };
const SWAP_REACH = 46;
/** The most of its track that a chain may cover for a second star, and for a third. */
const STAR_SHARES = [0.75, 0.5];
const LESSONS: Record<number, string> = {
  1: t('Shoot to match three alike'),
  2: t('Tap the octopus to swap her pearls'),
  [FIRST.ebb]: t('Match a pearl with arrows to drive the chain back'),
  6: t('No shot reaches into a tunnel'),
  [FIRST.urchin]: t('A spiky pearl bursts when it is matched'),
  [FIRST.surge]: t('Now and then the current surges'),
};

export function createView(stage: ReefStage): View<State, Cue> {
  const camera = (): Camera => fitField(wholeOf(stage.size), FIELD);
  const fromSeat = (point: Vec): Vec =>
    vec.subtract(camera().toWorld(point), reefOf(stage.state.level).seat);
  const aim: Aim = { radians: (stage.state.angle / 10) * DEGREE, isArmed: false };
  let steeredMs = stage.timeMs;
  let turningMs = 0;
  /** She let go before the next pearl was loaded. */
  let isDue = false;

  const aimAt = (point: Vec): void => void (aim.radians = vec.angleOf(fromSeat(point)));
  const isOnArm = (point: Vec): boolean =>
    vec.distance(point, armButtonOf(stage.size)) < ARM_BUTTON_RADIUS + 4;
  const swap = (): void => void stage.play({ swap: true });

  function fire(): void {
    isDue = stage.state.reloadTicks > 0;
    if (isDue) return;
    const angle = Math.round((10 * wrapAngle(aim.radians)) / DEGREE + 3600) % 3600;
    stage.attempt({ angle, pluck: aim.isArmed });
    aim.isArmed &&= canPluck(stage.state);
  }

  function toggleArm(): void {
    if (!canPluck(stage.state)) return stage.nudge(armButtonOf(stage.size), t('Match more first'));
    aim.isArmed = !aim.isArmed;
    stage.sound(sounds.pick);
  }

  return {
    draw(pen, { blend }) {
      stage.music(UNDERTOW, perilOf(stage.state));
      drawScene(stage, pen, camera(), aim, blend);
    },
    cue: (cue) => react(stage, camera(), cue),
    press(point) {
      if (isOnArm(point)) return { release: toggleArm };
      if (vec.length(fromSeat(point)) < SWAP_REACH) return { release: swap };
      aimAt(point);
      return { move: aimAt, release: fire };
    },
    alternate: swap,
    hover(point) {
      aimAt(point);
      return isOnArm(point);
    },
    steer() {
      const [elapsedMs, tilt, turn] = [stage.timeMs - steeredMs, stage.stick(), heldAxis(stage)];
      steeredMs = stage.timeMs;
      turningMs = turn === 0 ? 0 : turningMs + elapsedMs;
      if (vec.length(tilt) > 0) aim.radians = vec.angleOf(tilt) - camera().angle;
      else
        aim.radians +=
          turn *
          elapsedMs *
          lerp(KEY_TURN.slow, KEY_TURN.fast, Math.min(1, turningMs / KEY_TURN.rampMs));
      if (isDue) fire();
    },
    key({ action, repeat }) {
      // A pad's stick also sends the arrows, and must only aim.
      const isArrow = !repeat && vec.length(stage.stick()) === 0;
      if (action === 'confirm' && !repeat) fire();
      if (action === 'down' && isArrow) swap();
      if ((action === 'up' && isArrow) || (action === 'back' && !repeat)) toggleArm();
      return action !== undefined;
    },
    coach() {
      const { state } = stage;
      if (aim.isArmed) return { words: t('Pluck the odd one out') };
      if (state.level <= 3 && canPluck(state))
        return { words: t('Her arm is ready: choose it to pluck a pearl') };
      const words = !state.hasStarted && LESSONS[state.level];
      const twin = placedPearls(state).findLast(
        ({ pearl }, index, all) =>
          pearl.hue === state.hand[0] && pearl.hue === all[index - 1]?.pearl.hue,
      );
      return words
        ? { words, path: state.level === 1 && twin ? [camera().toStage(twin)] : undefined }
        : undefined;
    },
    lossHoldMs: LOSS_HOLD_MS,
    summary() {
      const { state } = stage;
      if (!isCleared(state))
        return {
          title: t('The eel has its dinner'),
          stars: 0,
          facts: [[t('Pearls left'), String(state.chains.flat().length)]],
        };
      return {
        title: t('The reef is clear!'),
        stars: 1 + STAR_SHARES.filter((share) => state.closest <= share).length,
      };
    },
  };
}
