import { at } from '@playloft/engine/rules';
import { type View, xy } from '@playloft/engine/stage';
import { followFlicks, isWay, type Way as Flick } from '../kits/arcade/view/flicks';
import { LOSS_HOLD_MS } from '../kits/arcade/view/retry';
import { levelAt } from './levels';
import { t } from './messages';
import { shareOf } from './rules';
import type { Cue, State, Way } from './state';
import { react } from './view/feedback';
import { drawHud } from './view/hud';
import { HOEDOWN } from './view/music';
import { drawScene, type FarmStage } from './view/scene';

const WAYS: Record<Flick, Way> = { right: 0, down: 1, left: 2, up: 3 };

export function createView(stage: FarmStage): View<State, Cue> {
  return {
    draw(pen, frame) {
      stage.music(HOEDOWN, 0.3 + shareOf(stage.state) / levelAt(stage.state.level).goal);
      drawScene(stage, pen, frame);
      drawHud(stage, pen);
    },
    cue: (cue) => react(stage, cue),
    press: (start) =>
      followFlicks(
        start,
        (flick) => stage.play({ way: WAYS[flick] }),
        () => {},
      ),
    key({ action, repeat }) {
      if (isWay(action) && !repeat) stage.play({ way: WAYS[action] });
      return isWay(action);
    },
    coach() {
      const { level, farmers, clock } = stage.state;
      const { trips, furrow } = at(farmers, 0);
      const [x, y] = [stage.size.width / 2, stage.size.height / 2];
      if (stage.fresh)
        return {
          words: t('Drive a loop out of your land and back'),
          path: [xy(x, y), xy(x, y - 150), xy(x + 120, y - 150), xy(x + 120, y), xy(x + 40, y)],
        };
      if (level === 16 && clock < 300)
        return { words: t('The ponds have frozen, and ice is fast') };
      if (level > 2) return undefined;
      if (trips === 0 && furrow.length > 2) return { words: t('Now come back to your own crops') };
      if (trips === 1 || trips === 2)
        return { words: t('Cross a rival’s furrow, and guard your own') };
      return clock > 900 && clock < 1300
        ? { words: t('Reap ripe crops to speed your next loop') }
        : undefined;
    },
    lossHoldMs: LOSS_HOLD_MS,
    summary() {
      const { phase, hearts, farmers } = stage.state;
      const loss = hearts <= 0 ? t('Ploughed under') : t('Out of time');
      return {
        title: phase === 'won' ? t('The farm is yours!') : loss,
        stars: phase === 'won' ? hearts : 0,
        facts: [
          [t('Land'), t('{share}%', { share: shareOf(stage.state) })],
          [t('Loops'), String(at(farmers, 0).trips)],
        ],
      };
    },
  };
}
