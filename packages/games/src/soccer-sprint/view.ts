/** Swipes, keys and the lessons on the way. */
import { vec } from '@playloft/engine/rules';
import { type Action, type Coaching, type View, xy } from '@playloft/engine/stage';
import { createSwipe } from '../kits/swipe/view/swipe';
import { FIRST_ROW, isFirstTour, legOf, venueOf } from './journey';
import { t } from './messages';
import type { Step } from './rules';
import type { Cue, State } from './state';
import { wayPast } from './things';
import type { SprintStage } from './view/camera';
import { react } from './view/effects';
import { drawSights } from './view/goalmouth';
import { kickFor, modelSwipe } from './view/kicking';
import { drawScene } from './view/scene';
import { TUNE } from './view/tune';
import { LOOKS } from './view/venues';

const SWIPE_LENGTH = 22;
const STEPS: Partial<Record<Action, Step>> = {
  left: 'left',
  right: 'right',
  up: 'up',
  down: 'down',
  confirm: 'up',
};

function coachingFor(stage: SprintStage, usesKeys: boolean): Coaching | undefined {
  const { size, state, fresh } = stage;
  const { attack, chance, shot, things, z } = state;
  const from = xy(size.width * 0.66, size.height * 0.7);
  if (fresh) {
    const words = size.touch
      ? t('Swipe to sidestep. Tap to hurdle')
      : t('Left and Right sidestep. Up hurdles');
    return { words, path: [from, vec.add(from, xy(70, 0))] };
  }
  if (attack === 0 && chance !== null && !shot)
    return usesKeys
      ? { words: t('Shoot when the target is clear of the keeper') }
      : { words: t('Swipe at a corner to shoot'), path: modelSwipe(stage) };
  if (!isFirstTour(attack) || z > FIRST_ROW) return undefined;
  const { lesson } = legOf(attack);
  const slides = things.some((thing) => thing.z === FIRST_ROW && wayPast(thing) === 'down');
  if (!slides) return { words: lesson };
  const words = size.touch
    ? t('{lesson}: swipe down', { lesson })
    : t('{lesson}: press Down', { lesson });
  return { words, path: [from, vec.add(from, xy(0, 80))] };
}

export function createView(stage: SprintStage): View<State, Cue> {
  let usesKeys = false;
  const swipe = createSwipe(stage, (stroke) => {
    const kick = kickFor(stage, stroke);
    if (kick) stage.play(kick);
    else if (!stage.state.shot) stage.nudge(stroke.to, t('Swipe at the goal'));
  });

  function take(step: Step): void {
    const isSidestep = step === 'left' || step === 'right';
    if (!stage.play({ step }) && isSidestep && stage.state.chance === null) stage.nudge();
  }

  return {
    draw(pen, frame) {
      const { begun, chance } = stage.state;
      const stroke = swipe.current();
      const kick = usesKeys ? 'sweeping' : stroke && kickFor(stage, stroke);
      drawScene(stage, pen, frame);
      if (kick) drawSights(stage, pen, kick);
      swipe.draw(pen);
      stage.music(TUNE, begun && chance === null ? 0.85 : 0.15);
    },
    press(point) {
      usesKeys = false;
      if (stage.state.chance !== null) return swipe.press(point);
      let isSpent = false;
      return {
        move(next) {
          const { x, y } = vec.subtract(next, point);
          if (
            isSpent ||
            stage.state.chance !== null ||
            Math.max(Math.abs(x), Math.abs(y)) < SWIPE_LENGTH
          )
            return;
          isSpent = true;
          if (Math.abs(y) > Math.abs(x)) take(y < 0 ? 'up' : 'down');
          else take(x < 0 ? 'left' : 'right');
        },
        release() {
          if (!isSpent && stage.state.chance === null) take('up');
        },
      };
    },
    key({ action, repeat }) {
      const step = action && STEPS[action];
      usesKeys ||= step !== undefined;
      if (step && !repeat) take(step);
      return step !== undefined;
    },
    cue: (cue) => react(stage, cue),
    coach: () => coachingFor(stage, usesKeys),
    summary: () => ({
      title: t('Stopped at {name}', { name: LOOKS[venueOf(stage.state.attack)].name }),
      facts: [
        [t('Goals'), `${stage.state.goals}`],
        [t('Attacks'), `${stage.state.attack + 1}`],
      ],
    }),
    endHoldMs: 900,
  };
}
