import {
  box,
  centreOf,
  clipped,
  contains,
  easeBack,
  fade,
  inset,
  type Pen,
  placed,
  type View,
  wholeOf,
} from '@playloft/engine/stage';
import { DEPTHS } from './depths';
import { type Cue, type Mine, shaftCount } from './mine';
import { adviceFor } from './view/advice';
import { drawBoards, drawPlanks } from './view/boards';
import { createFeedback } from './view/feedback';
import { createInput } from './view/input';
import { drawKey, type Key } from './view/keys';
import { layoutFor, TOPSOIL } from './view/layout';
import { boardKeys, bugKeys, type Desk, mineKeys } from './view/orders';
import { drawTitle, pageOf, panelArea } from './view/panels';
import { drawBug } from './view/props';
import { createScroll } from './view/scroll';
import type { MineStage, Sight } from './view/sight';
import { drawSurface } from './view/surface';
import { WORK_SONG } from './view/tune';
import { drawFloors, drawLift } from './view/underground';

export function createView(stage: MineStage): View<Mine, Cue> {
  const desk: Desk = { batch: 1, panels: [] };
  const scroll = createScroll(stage);
  const input = createInput(stage, desk, scroll);
  const feedback = createFeedback(stage, desk, scroll);

  function drawKeys(pen: Pen, keys: Key[]): void {
    for (const key of keys) drawKey(pen, key, key.id === input.pressedId());
  }

  function drawMine(pen: Pen, sight: Sight): void {
    const { layout, top } = sight;
    placed(pen, { x: layout.left, y: layout.window.y - top }, () => {
      if (top < TOPSOIL) drawSurface(pen, sight);
      drawFloors(pen, sight);
      drawLift(pen, sight);
    });
    drawKeys(pen, mineKeys(stage, desk, layout, top));
    for (const { area } of bugKeys(stage, layout)) {
      placed(pen, centreOf(area), () => drawBug(pen, stage.timeMs));
    }
  }

  function drawPanel(pen: Pen): void {
    const page = pageOf(stage, desk.panels);
    if (!page) return;
    const area = panelArea(stage);
    const { x, y } = centreOf(area);
    const entrance = { from: 0.8, durationMs: 220, easing: easeBack };
    const scale = stage.tweens.value(`panel ${desk.panels.length}`, 1, entrance);
    box(pen, inset(wholeOf(stage.size), -10), 0, fade('#140a08', 0.62));
    placed(pen, { x: x * (1 - scale), y: y * (1 - scale), scale }, () => {
      drawPlanks(pen, area, 20);
      page.draw(pen);
      drawTitle(pen, page, area);
      drawKeys(pen, page.keys);
    });
  }

  return {
    ...input.handlers,
    cue: feedback.cue,
    draw(pen, { blend, elapsedMs }) {
      const layout = layoutFor(stage.size);
      scroll.advance(elapsedMs);
      const sight = { stage, layout, top: scroll.top(), blend };
      clipped(pen, inset(layout.window, -8), 0, () => drawMine(pen, sight));
      drawBoards(pen, sight);
      drawKeys(pen, boardKeys(stage, desk, layout));
      drawPanel(pen);
      feedback.listen();
      const { state } = stage;
      stage.music(WORK_SONG, state.whistleTicks > 0 ? 1 : shaftCount(state) / DEPTHS.length + 0.05);
    },
    coach() {
      const advice = desk.panels.length === 0 && adviceFor(stage.state);
      if (!advice) return undefined;
      const layout = layoutFor(stage.size);
      const inSight = mineKeys(stage, desk, layout, scroll.top()).filter(({ area }) =>
        contains(layout.window, centreOf(area)),
      );
      const key = [...inSight, ...boardKeys(stage, desk, layout)].find(
        ({ id }) => id === advice.key,
      );
      return { words: advice.words, path: key && [key.spot ?? centreOf(key.area)] };
    },
  };
}
