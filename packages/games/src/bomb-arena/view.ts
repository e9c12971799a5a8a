import { at, vec } from '@playloft/engine/rules';
import { centreOf, type View, wholeOf, xy } from '@playloft/engine/stage';
import { LOSS_HOLD_MS } from '../kits/arcade/view/retry';
import { drawCountdown, drawScoreboard, summaryOf, tensionOf } from '../kits/couch/view/scoreboard';
import { t } from './messages';
import type { Cue, State, Tile } from './state';
import { createControls } from './view/controls';
import { react } from './view/feedback';
import { characterOf } from './view/mole-art';
import { WORK_SONG } from './view/music';
import { drawScene, type MineStage } from './view/scene';

/** The first that the mine has is taught. */
const LESSONS: readonly [Tile, string][] = [
  ['vent', t('Vents spit out bombs of their own')],
  ['tunnel', t('A tunnel comes up at the far side')],
  ['water', t('Blasts cross water, and moles do not')],
  ['keg', t('A blast sets off a powder keg')],
  ['rising', t('A prism bends a blast round the corner')],
];

export function createView(stage: MineStage): View<State, Cue> {
  const cast = stage.state.moles.map(({ name }) => characterOf(name));
  const controls = createControls(stage, (seat) => at(cast, seat).color);

  return {
    ...controls.input,
    draw(pen, frame) {
      stage.music(WORK_SONG, tensionOf(stage.state.series));
      drawScene(stage, pen, frame);
      controls.draw(pen);
      drawScoreboard(stage, pen, cast);
      drawCountdown(stage, pen);
    },
    cue: (cue) => react(stage, cue, cast),
    coach() {
      const { series, tiles, lastBomb, level } = stage.state;
      const middle = centreOf(wholeOf(stage.size));
      if (stage.fresh) {
        const words = stage.size.touch
          ? t('Drag to walk, and tap to lay a bomb')
          : t('Walk, lay a bomb, and take cover');
        return { words, path: [middle, vec.add(middle, xy(70, 0))] };
      }
      if (level === 1 && lastBomb < 4 && series.part === 'play')
        return { words: t('Bomb a rock, then hide round a corner') };
      const lesson = series.part === 'countdown' && LESSONS.find(([tile]) => tiles.includes(tile));
      return lesson ? { words: lesson[1] } : undefined;
    },
    lossHoldMs: LOSS_HOLD_MS,
    summary: () => summaryOf(stage.state.series, cast),
  };
}
