import { type Coaching, formatScore, type View, xy } from '@playloft/engine/stage';
import { LOSS_HOLD_MS } from '../kits/arcade/view/retry';
import { createSlider } from '../kits/arcade/view/slider';
import { t } from './messages';
import { POSY_SIZE, UNITS_A_POINT } from './rules';
import { gustOf, TIER_HEIGHT, tierAt, TIERS } from './stalk';
import { type Cue, HALF_WIDTH, type State } from './state';
import { react } from './view/feedback';
import type { ClimbStage } from './view/frog';
import { BEANSTALK } from './view/music';
import { cameraAt, drawScene } from './view/scene';

/** A tier's news stays up for this share of its height. */
const NEWS_SHARE = 0.35;

export function createView(stage: ClimbStage): View<State, Cue> {
  let camera = cameraAt(stage.size, stage.state.highest);
  const slider = createSlider(stage, {
    reach: HALF_WIDTH,
    keyLead: 5.5,
    place: () => ({ x: stage.state.x - gustOf(stage.state), target: stage.state.target }),
    placeOf: (point) => cameraAt(stage.size, 0).toWorld(point).x,
    isWaiting: () => stage.fresh,
    send: (x) => stage.play({ x }),
  });

  function coach(): Coaching | undefined {
    const { size, state } = stage;
    if (stage.fresh)
      return {
        words: t('Steer from flower to flower'),
        path: [-70, 70].map((x) => xy(size.width / 2 + x, size.height - 60)),
      };
    const news = TIERS[tierAt(state.highest)]?.news;
    return news && (-state.highest / TIER_HEIGHT) % 1 < NEWS_SHARE ? { words: news } : undefined;
  }

  return {
    ...slider,
    draw(pen, frame) {
      const { highest, posy, isSoaring } = stage.state;
      camera = cameraAt(stage.size, stage.tweens.chase('highest', highest, 60));
      stage.music(BEANSTALK, isSoaring ? 1 : posy.count / POSY_SIZE);
      drawScene(stage, pen, camera, frame);
    },
    cue: (cue) => react(stage, camera, cue),
    key({ action }) {
      if (action === 'confirm' && stage.fresh) stage.play({ x: 0 });
      return action !== undefined;
    },
    coach,
    lossHoldMs: LOSS_HOLD_MS,
    summary: () => ({
      title: TIERS[tierAt(stage.state.highest)]?.name ?? t('Higher still!'),
      facts: [[t('Height'), formatScore(Math.floor(-stage.state.highest / UNITS_A_POINT))]],
    }),
  };
}
