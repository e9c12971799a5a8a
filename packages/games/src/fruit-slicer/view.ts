import { TICKS_PER_SECOND } from '@playloft/engine/rules';
import { type Coaching, formatScore, type View, xy } from '@playloft/engine/stage';
import { LOSS_HOLD_MS } from '../kits/arcade/view/retry';
import { t } from './messages';
import type { Cue, State } from './state';
import { ACTS, latenessOf } from './throws';
import { createBlades } from './view/blades';
import { react } from './view/feedback';
import { type BeachStage, spotOf } from './view/layout';
import { BEACH_PARTY } from './view/music';
import { drawScene } from './view/scene';

const NEWS_SECONDS = 6;

export function createView(stage: BeachStage): View<State, Cue> {
  const blades = createBlades(stage);

  function coach(): Coaching | undefined {
    const { size, state } = stage;
    if (stage.fresh)
      return {
        words: t('Slice the melon'),
        path: [xy(-70, 260), xy(70, 160)].map((point) => spotOf(size, point)),
      };
    const seconds = state.ticks / TICKS_PER_SECOND;
    if (seconds < NEWS_SECONDS) return { words: t('Cut the halves again for more') };
    const act = Object.values(ACTS).find(
      ({ from }) => seconds >= from && seconds < from + NEWS_SECONDS,
    );
    return act && state.mode === 'festival' ? { words: act.news } : undefined;
  }

  return {
    draw(pen, { blend }) {
      stage.music(BEACH_PARTY, stage.state.mode === 'calm' ? 0.2 : latenessOf(stage.state) + 0.15);
      drawScene(stage, pen, blend);
      blades.draw(pen);
    },
    cue: (cue) => react(stage, cue),
    press: blades.press,
    steer: blades.steer,
    key({ action, repeat }) {
      if (action === 'confirm' && !repeat) blades.spin();
      return action !== undefined;
    },
    coach,
    lossHoldMs: LOSS_HOLD_MS,
    summary: () => ({
      title: stage.state.hearts > 0 ? t('What a feast!') : t('The party is over'),
      facts: [[t('Fruit sliced'), formatScore(stage.state.sliced)]],
    }),
  };
}
