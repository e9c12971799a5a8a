import { clamp, type Vec, vec } from '@playloft/engine/rules';
import { type Camera, type View, xy } from '@playloft/engine/stage';
import { meanStars, partOf } from '../kits/arcade/relay';
import { LOSS_HOLD_MS } from '../kits/arcade/view/retry';
import { heldAxis } from '../kits/arcade/view/stick';
import { pageOf } from './levels';
import { t } from './messages';
import { bodiesOf, type Cue, type Harm, PAGE, type State } from './state';
import { inkFor, starsFor } from './stroke';
import { react, SCRIBBLE } from './view/feedback';
import { DOODLE } from './view/music';
import { drawScene } from './view/scene';
import { cameraFor, extend, KEYS_START, type Sketch, type SketchStage } from './view/sketch';

const KEY_UNITS_A_MS = 0.16;
const LESSONS: Record<number, string> = {
  1: t('Draw a shelter in one line'),
  2: t('Leave the bees no gap'),
  3: t('The rocks fall when you let go'),
  5: t('Kittens fall too. Keep her out of the ink'),
  9: t('A line through two pins stays where it is'),
  13: t('A line through one pin swings from it'),
  16: t('Crayon will not take on butter, so let your line fall'),
  22: t('The ball flies along its arrow, and bounces'),
  25: t('A story has five pages to get through'),
  26: t('Put something between the fan and the kitten'),
  31: t('A balloon would carry her off the page'),
  36: t('The ink will rise to the dotted mark'),
};
const ENDINGS: Record<Harm, string> = {
  stung: t('A bee got in'),
  soaked: t('Soaked!'),
  bonked: t('Bonk!'),
  fell: t('Into the ink'),
  flew: t('Carried off'),
};

export function createView(stage: SketchStage): View<State, Cue> {
  const camera = (): Camera => cameraFor(stage.size);
  const sketch: Sketch = { points: [], tip: undefined, hintedPart: undefined };
  let isDown = false;
  let steeredMs = stage.timeMs;

  function moveTip({ x, y }: Vec): void {
    sketch.tip = xy(Math.round(clamp(x, 0, PAGE.width)), Math.round(clamp(y, 0, PAGE.height)));
    if (isDown && extend(stage.state, sketch.points, sketch.tip)) stage.sound(SCRIBBLE);
  }

  function rubOut(): void {
    sketch.points = [];
    isDown = false;
  }

  function finishLine(): void {
    const [start] = sketch.points;
    if (start)
      stage.attempt({ points: sketch.points }, camera().toStage(start), t('Draw a longer line'));
    rubOut();
  }

  return {
    draw(pen, { blend }) {
      stage.music(DOODLE, stage.fresh ? 0.3 : 1);
      if (!stage.state.harm && bodiesOf(stage.state, 'bee').length > 0) stage.hum(190, 0.12);
      drawScene(stage, pen, blend, sketch);
    },
    cue: (cue) => react(stage, cue),
    press(point) {
      if (stage.state.ink > 0 || isDown) return undefined;
      isDown = true;
      moveTip(camera().toWorld(point));
      return {
        move: (next) => moveTip(camera().toWorld(next)),
        release: finishLine,
        cancel: rubOut,
      };
    },
    hover(point) {
      moveTip(camera().toWorld(point));
      return false;
    },
    steer() {
      const tilt = stage.stick();
      const way =
        vec.length(tilt) > 0
          ? tilt
          : vec.normalize(xy(heldAxis(stage), heldAxis(stage, 'up', 'down')));
      const distance = KEY_UNITS_A_MS * (stage.timeMs - steeredMs);
      steeredMs = stage.timeMs;
      if (vec.length(way) > 0 && stage.state.ink === 0)
        moveTip(vec.add(sketch.tip ?? KEYS_START, vec.scale(way, distance)));
    },
    key({ action, repeat }) {
      if (action === 'back') rubOut();
      if (action !== 'confirm' || repeat || stage.state.ink > 0) return action !== undefined;
      if (isDown) finishLine();
      else {
        isDown = true;
        moveTip(sketch.tip ?? KEYS_START);
      }
      return true;
    },
    hint: () => void (sketch.hintedPart = partOf(stage.state)),
    coach() {
      const { level } = stage.state;
      const words = stage.fresh && LESSONS[level];
      const path =
        level === 1 && !isDown
          ? pageOf({ level }).answer.map((point) => camera().toStage(point))
          : undefined;
      return words ? { words, path } : undefined;
    },
    lossHoldMs: LOSS_HOLD_MS,
    summary() {
      const { state } = stage;
      if (state.harm) return { title: ENDINGS[state.harm], stars: 0 };
      const used = t('{share}%', { share: Math.round((100 * state.ink) / inkFor(state)) });
      return {
        title: t('Safe and sound!'),
        stars: meanStars(state, starsFor(state)),
        facts: [[t('Crayon used'), used]],
      };
    },
    endHoldMs: 900,
  };
}
