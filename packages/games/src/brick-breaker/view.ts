import { TICKS_PER_SECOND } from '@playloft/engine/rules';
import { type Coaching, formatScore, type View, xy } from '@playloft/engine/stage';
import { LOSS_HOLD_MS } from '../kits/arcade/view/retry';
import { createSlider } from '../kits/arcade/view/slider';
import { t } from './messages';
import { BAT_Y, type Cue, HALF_WIDTH, type State } from './state';
import { react } from './view/feedback';
import { cameraFor, type CaveStage } from './view/layout';
import { GROTTO } from './view/music';
import { drawScene } from './view/scene';

const NEWS: Record<number, string> = {
  12: t('A storm stone clears its whole row'),
  16: t('A prism lets out two more pearls'),
  21: t('A cocoon drops a web'),
};

export function createView(stage: CaveStage): View<State, Cue> {
  const isServing = (): boolean => stage.state.balls.length === 0;
  const slider = createSlider(stage, {
    reach: HALF_WIDTH,
    keyLead: 8,
    place: () => stage.state,
    placeOf: (point) => cameraFor(stage.size).toWorld(point).x,
    isWaiting: isServing,
    send: (x) => stage.play({ x }),
  });

  function coach(): Coaching | undefined {
    const path = [-70, 70].map((x) => cameraFor(stage.size).toStage(xy(x, BAT_Y + 36)));
    if (stage.fresh)
      return { words: NEWS[stage.state.level] ?? t('Keep the pearl in the air'), path };
    if (isServing()) return { words: t('Serve when you are ready') };
    const isLesson = stage.state.level === 2 && stage.state.ticks < 600;
    return isLesson ? { words: t('Break the stem, and catch what falls') } : undefined;
  }

  return {
    ...slider,
    draw(pen, frame) {
      const { boss, balls, ticks } = stage.state;
      stage.music(GROTTO, boss ? 1 : balls.length / 4 + Math.min(0.4, ticks / 4000));
      drawScene(stage, pen, frame);
    },
    cue: (cue) => react(stage, cue),
    key({ action }) {
      if (action === 'confirm' && isServing()) stage.play({ x: Math.round(stage.state.x) });
      return action !== undefined;
    },
    coach,
    lossHoldMs: LOSS_HOLD_MS,
    summary() {
      const { ending, lives, ticks } = stage.state;
      return {
        title: ending === 'cleared' ? t('The cave is clear!') : t('The last pearl sank'),
        stars: lives,
        facts: [[t('Seconds'), formatScore(Math.round(ticks / TICKS_PER_SECOND))]],
      };
    },
  };
}
