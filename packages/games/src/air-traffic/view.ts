import { at, TICKS_PER_SECOND } from '@playloft/engine/rules';
import { placed, type View } from '@playloft/engine/stage';
import { drawGoalBar } from '../kits/arcade/view/goal-bar';
import { levelAt, stripFor } from './levels';
import { t } from './messages';
import { HEARTS, SHIFT_TICKS } from './rules';
import type { Cue, State } from './state';
import { drawController } from './view/controllers';
import { react } from './view/feedback';
import { LOUNGE } from './view/music';
import { createPencil } from './view/pencil';
import { cameraFor, drawScene, type SkyStage } from './view/scene';

const LAST_MINUTE_TICKS = 60 * TICKS_PER_SECOND;

export function createView(stage: SkyStage): View<State, Cue> {
  const pencil = createPencil(stage);

  return {
    ...pencil.input,
    draw(pen, frame) {
      const { crafts, hearts, landed, level, clock, controller } = stage.state;
      const { landings } = levelAt(level);
      const ticksLeft = SHIFT_TICKS - clock;
      stage.music(LOUNGE, crafts.length / 6);
      drawScene(stage, pen, frame, pencil.held());
      pencil.draw(pen);
      drawGoalBar(stage, pen, {
        hearts,
        mostHearts: Math.max(HEARTS, hearts),
        share: landed / landings,
        words: t('Landed {landed}/{landings}', { landed, landings }),
        color: '#5fe0a0',
        ticksLeft: ticksLeft < LAST_MINUTE_TICKS ? ticksLeft : undefined,
      });
      if (ticksLeft >= LAST_MINUTE_TICKS)
        placed(pen, { x: stage.size.width - 34, y: 27, scale: 0.5 }, () =>
          drawController(pen, controller),
        );
    },
    cue: (cue) => react(stage, cue),
    coach() {
      const { crafts, level, rainbows, landed, points } = stage.state;
      if (stage.fresh) {
        const first = at(crafts, 0);
        const path = [first, stripFor(level, first.kind)].map((place) =>
          cameraFor(stage.size).toStage(place),
        );
        return { words: t('Drag each craft to the strip of its colour'), path };
      }
      if (crafts.some(({ fuel, isCleared }) => fuel !== null && !isCleared))
        return { words: t('Mayday! Land it before its fuel runs out') };
      if (level <= 4 && crafts.some(({ soakedTicks }) => soakedTicks > 0))
        return { words: t('Get out of the storm before lightning strikes') };
      const hasMissedRainbows = level <= 2 && rainbows.length > 0 && points < 150 * (landed + 1);
      return hasMissedRainbows
        ? { words: t('Fly through a rainbow to double the fare') }
        : undefined;
    },
    summary() {
      const { phase, hearts, landed } = stage.state;
      const isWon = phase === 'won';
      return {
        title: isWon ? t('Everyone is home!') : t('The airport is closed'),
        stars: isWon ? Math.min(HEARTS, hearts) : 0,
        facts: [[t('Landed'), String(landed)]],
      };
    },
  };
}
