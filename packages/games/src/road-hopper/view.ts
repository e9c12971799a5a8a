import { type Coaching, formatScore, type View, xy } from '@playloft/engine/stage';
import { followFlicks, isWay, type Way } from '../kits/arcade/view/flicks';
import { LOSS_HOLD_MS } from '../kits/arcade/view/retry';
import { LARGEST_BROOD } from './brood';
import { t } from './messages';
import type { Cue, State } from './state';
import { react } from './view/feedback';
import { cameraAt, type RoadStage } from './view/layout';
import { PARADE } from './view/music';
import { drawScene } from './view/scene';

const ENDINGS = { traffic: t('Mind the traffic!'), water: t('Splash!'), fox: t('Outfoxed!') };
const FOX_IS_NEAR_ROWS = 2.5;

export function createView(stage: RoadStage): View<State, Cue> {
  let camera = cameraAt(stage.size, stage.state.place.row);
  const hop = (way: Way): void => void stage.play({ hop: way });

  function coach(): Coaching | undefined {
    const { size, state } = stage;
    if (stage.fresh)
      return {
        words: t('Hop forward, and lead the hoglets to a nest'),
        path: [xy(size.width * 0.7, size.height * 0.8)],
      };
    if (state.isStill) return { words: t('Hop on when you are ready') };
    return state.place.row - state.fox < FOX_IS_NEAR_ROWS
      ? { words: t('The fox is coming!') }
      : undefined;
  }

  return {
    draw(pen, { blend }) {
      const { place, brood } = stage.state;
      camera = cameraAt(stage.size, stage.tweens.chase('row', place.row, 140));
      stage.music(PARADE, brood.length / LARGEST_BROOD);
      drawScene(stage, pen, camera, blend);
    },
    cue: (cue) => react(stage, camera, cue),
    press: (point) => followFlicks(point, hop, () => hop('up')),
    key({ action, repeat }) {
      const way = action === 'confirm' ? 'up' : action;
      if (isWay(way) && !repeat) hop(way);
      return isWay(way);
    },
    coach,
    lossHoldMs: LOSS_HOLD_MS,
    summary() {
      const { mishap, furthest, rescued } = stage.state;
      return {
        title: ENDINGS[mishap ?? 'fox'],
        facts: [
          [t('Rows'), formatScore(furthest)],
          [t('Hoglets saved'), formatScore(rescued)],
        ],
      };
    },
  };
}
