import { type Camera, type Coaching, formatScore, type View, xy } from '@playloft/engine/stage';
import { LOSS_HOLD_MS } from '../kits/arcade/view/retry';
import { commissionOf, MOON, starsFor } from './commissions';
import { t } from './messages';
import { newsAt } from './slab';
import type { Cue, State } from './state';
import { react } from './view/feedback';
import { SCAFFOLD } from './view/music';
import { cameraFor, drawScene } from './view/scene';
import type { TowerStage } from './view/storey';

const ENDINGS = {
  built: t('Everyone has moved in!'),
  cramped: t('Not enough room for everyone'),
  missed: t('The tower stopped short'),
};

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
    const news = newsAt(commissionOf(state), storey);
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
    lossHoldMs: LOSS_HOLD_MS,
    summary() {
      const { ending, storeys, score } = stage.state;
      const ordered = commissionOf(stage.state);
      const built = [t('Storeys'), formatScore(storeys.length)] as const;
      if (ordered.storeys === MOON)
        return {
          title: ending === 'built' ? t('Hello, moon!') : t('The tower is topped out'),
          facts: [built],
        };
      return {
        title: ENDINGS[ending ?? 'missed'],
        stars: ending === 'built' ? starsFor(ordered, score) : 0,
        facts: [built, [t('Tenants wanted'), formatScore(ordered.tenants)]],
      };
    },
  };
}
