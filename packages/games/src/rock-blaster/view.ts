import { type Vec, vec, wrapAngle } from '@playloft/engine/rules';
import { type Camera, type View, wholeOf, xy } from '@playloft/engine/stage';
import { LOSS_HOLD_MS } from '../kits/arcade/view/retry';
import { createStick, heldAxis } from '../kits/arcade/view/stick';
import { fitField } from '../kits/arcade/view/turned-field';
import { FIELD } from './field';
import { kernelsIn } from './foes';
import { t } from './messages';
import { isCleared } from './rules';
import { TURN_A_TICK } from './ship';
import { type Cue, HEARTS, type Helm, type State } from './state';
import { react } from './view/feedback';
import { KITCHEN_FUNK } from './view/music';
import { drawScene, type SpaceStage } from './view/scene';

/** How far a stick must lean, or the pointer be from the pod, to light the engine. */
const THRUST_FROM = { lean: 0.88, pointerGap: 150 };
const LESSONS: Record<number, string> = {
  1: t('Turn, and shoot the rocks to bits'),
  3: t('Mines follow you, right into your flame'),
  7: t('Iron takes three shots'),
  11: t('The plughole pulls you, and gathers kernels'),
  17: t('A toaster pops up mines'),
  21: t('A whisk bends your shots, so get close'),
};

export function createView(stage: SpaceStage): View<State, Cue> {
  const stick = createStick(stage);
  const camera = (): Camera => fitField(wholeOf(stage.size), FIELD);
  let grip: Vec | undefined;

  /** Where a thumb, a pad's stick or the mouse points on the stage, with 1 for full thrust. */
  function leanOf(): Vec {
    if (!grip) return stage.stick();
    if (stage.size.touch) return stick.lean();
    return vec.scale(
      vec.subtract(grip, camera().toStage(stage.state.ship)),
      THRUST_FROM.lean / THRUST_FROM.pointerGap,
    );
  }

  function helmOf(): Helm {
    const lean = leanOf();
    const fire = grip !== undefined || stage.held('confirm') || stage.held('rightTrigger');
    if (!grip && vec.length(lean) === 0)
      return { turn: heldAxis(stage), thrust: stage.held('up'), fire };
    const error =
      vec.length(lean) > 0
        ? wrapAngle(vec.angleOf(lean) - camera().angle - stage.state.ship.angle)
        : 0;
    return {
      turn: Math.abs(error) < TURN_A_TICK ? 0 : Math.sign(error),
      thrust: vec.length(lean) > THRUST_FROM.lean && Math.abs(error) < 1,
      fire,
    };
  }

  return {
    draw(pen, { blend }) {
      const { state } = stage;
      stage.music(KITCHEN_FUNK, state.butterTicks > 0 ? 1 : 0.25 * state.wave);
      if (state.helm.thrust) stage.hum(74, 0.4);
      drawScene(stage, pen, camera(), blend);
      stick.draw(pen);
    },
    cue: (cue) => react(stage, camera(), cue),
    press(point) {
      if (grip) return undefined;
      const thumb = stage.size.touch ? stick.press(point) : undefined;
      const lift = (): void => {
        thumb?.cancel?.();
        grip = undefined;
      };
      grip = point;
      return {
        move(next) {
          grip = next;
          thumb?.move?.(next);
        },
        release: lift,
        cancel: lift,
      };
    },
    key: ({ action }) => action !== undefined,
    steer: () => void stage.play(helmOf()),
    coach() {
      const { level, kernels, popped } = stage.state;
      const thumb = xy(stage.size.width / 2, stage.size.height * 0.85);
      if (level <= 2 && kernels.length > 0 && popped < 2)
        return { words: t('Thrust through the kernels to pop them') };
      const words = stage.fresh && LESSONS[level];
      return words
        ? { words, path: level === 1 ? [thumb, vec.add(thumb, xy(50, -40))] : undefined }
        : undefined;
    },
    lossHoldMs: LOSS_HOLD_MS,
    summary() {
      const { state } = stage;
      const { hearts, popped } = state;
      const all = kernelsIn(state.level);
      const facts = [[t('Kernels popped'), t('{popped} of {all}', { popped, all })]] as const;
      if (hearts === 0 || !isCleared(state)) return { title: t('Burnt!'), stars: 0, facts };
      return {
        title: t('Sector cleared!'),
        stars: 1 + Number(hearts >= HEARTS - 1) + Number(2 * popped >= all),
        facts,
      };
    },
  };
}
