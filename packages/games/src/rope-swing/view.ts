import { poseOf } from '@playloft/engine/physics';
import { TICKS_PER_SECOND } from '@playloft/engine/rules';
import { type View, xy } from '@playloft/engine/stage';
import { LOSS_HOLD_MS } from '../kits/arcade/view/retry';
import { heartsOn } from './levels';
import { t } from './messages';
import { parTicks } from './rules';
import { type Cue, heroOf, type State } from './state';
import { react } from './view/feedback';
import { CANOPY_SONG } from './view/music';
import { cameraOn, drawScene, type JungleStage } from './view/scene';

const LESSONS: Record<number, string> = {
  3: t('Wasps of your colour doze, so eat them. The others sting'),
  6: t('Hummingbirds carry some fruit about'),
  9: t('Bitten fruit soon drops off'),
  12: t('Geysers lift you'),
  15: t('Puffballs bounce you away'),
  18: t('Fly through a hoop for more speed'),
  22: t('A dragonfly gives back a heart'),
  26: t('Fruit on a coiled vine is springy'),
};

export function createView(stage: JungleStage): View<State, Cue> {
  let fingers = 0;
  /** After a splash, the press that she still holds must not throw her off the perch. */
  let isStale = false;
  let camera = cameraOn(stage, heroOf(stage.state));

  function steer(): void {
    const isPressed = fingers > 0 || stage.held('confirm') || stage.held('up');
    isStale &&= isPressed;
    if (!isStale && isPressed !== stage.state.isHolding) stage.play({ hold: isPressed });
  }

  return {
    draw(pen, { blend }) {
      const { state } = stage;
      const hero = state.isPerched ? heroOf(state) : poseOf(heroOf(state), blend);
      stage.music(CANOPY_SONG, state.isPerched ? 0.2 : 0.6 + state.streak / 8);
      camera = cameraOn(stage, hero);
      drawScene(stage, pen, camera, hero);
    },
    cue(cue) {
      isStale ||= cue.kind === 'splashed';
      react(stage, () => camera, cue);
    },
    press() {
      const lift = (): void => void (fingers -= 1);
      fingers += 1;
      steer();
      return { release: lift, cancel: lift };
    },
    key: ({ action }) => action !== undefined,
    steer,
    coach() {
      const { level, tongue, farthest } = stage.state;
      const path = [xy(stage.size.width * 0.6, stage.size.height * 0.62)];
      if (stage.fresh)
        return {
          words: LESSONS[level] ?? t('Hold to hook the fruit'),
          path: level === 1 ? path : undefined,
        };
      if (level > 1 || farthest > 5) return undefined;
      return { words: tongue ? t('Let go on the way up') : t('Hold to hook the fruit') };
    },
    lossHoldMs: LOSS_HOLD_MS,
    summary() {
      const { state } = stage;
      const isHome = state.hearts > 0 && heroOf(state).x >= state.finish;
      const seconds = (ticks: number): string => (ticks / TICKS_PER_SECOND).toFixed(1);
      if (!isHome)
        return { title: state.hearts > 0 ? t('Night has fallen') : t('Out of hearts'), stars: 0 };
      return {
        title: t('Home and dry!'),
        stars:
          1 +
          Number(state.hearts === heartsOn(state.level)) +
          Number(state.ticks <= parTicks(state)),
        facts: [
          [t('Seconds'), seconds(state.ticks)],
          [t('Par'), seconds(parTicks(state))],
        ],
      };
    },
  };
}
