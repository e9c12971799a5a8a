import { type Camera, type Coaching, formatScore, type View, xy } from '@playloft/engine/stage';
import { t } from './messages';
import { GAITS } from './slab';
import type { Cue, State } from './state';
import { react } from './view/feedback';
import { SCAFFOLD } from './view/music';
import { cameraFor, drawScene } from './view/scene';
import type { TowerStage } from './view/storey';

export function createView(stage: TowerStage): View<State, Cue> {
  let camera: Camera | undefined;
  const drop = (): undefined => void stage.play({ drop: true });

  function coach(): Coaching | undefined {
    const { size, state } = stage;
    const storey = state.storeys.length;
    if (stage.fresh)
      return { words: t('Lay the ground floor'), path: [xy(size.width * 0.7, size.height * 0.75)] };
    if (state.slab?.bracket && storey < 12)
      return { words: t('Land on the yellow ledge to build a balcony') };
    const news = GAITS.find(({ from }) => storey >= from && storey < from + 3)?.news;
    return news === undefined ? undefined : { words: news };
  }

  return {
    draw(pen, { blend }) {
      camera = cameraFor(stage);
      stage.music(SCAFFOLD, stage.state.storeys.length / 50);
      drawScene(stage, pen, camera, blend);
    },
    cue: (cue) => camera && react(stage, camera, cue),
    press: drop,
    key({ action, repeat }) {
      const isDrop = action === 'confirm' || action === 'down';
      if (isDrop && !repeat) drop();
      return isDrop;
    },
    coach,
    endHoldMs: 1600,
    summary: () => ({
      title: stage.state.ending === 'moon' ? t('Hello, moon!') : t('The tower is topped out'),
      facts: [[t('Storeys'), formatScore(stage.state.storeys.length)]],
    }),
  };
}
