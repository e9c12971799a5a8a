/** Draws the desk, the sheet with its numbers, and the pots. */
import { at } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  drawBackdrop,
  drawSlab,
  easeBack,
  fade,
  inset,
  ORIGIN,
  type Pen,
  placed,
  rectAround,
  shifted,
  type Stage,
} from '@playloft/engine/stage';
import { PAINTS } from '../../kits/drawing/paints';
import { pictureOf } from '../picture';
import { isComplete, type Move, type State } from '../rules';
import { drawDesk, drawPot, drawProgress } from './art';
import type { Easel, Layout } from './easel';
import { createPainting } from './painting';

export function createScene(
  stage: Stage<State, Move>,
  easel: Easel,
): (pen: Pen, layout: Layout, pot: number) => void {
  const { patches, paints } = pictureOf(stage.state);
  const drawPainting = createPainting(stage);

  function drawPots(pen: Pen, { pots }: Layout, chosen: number): void {
    pots.forEach((area, pot) => {
      const own = stage.state.painted.filter((_, patch) => at(patches, patch).pot === pot);
      const done = stage.tweens.value(`done ${pot}`, own.filter(Boolean).length / own.length);
      const isRaised = pot === chosen && !isComplete(stage.state);
      const scale = stage.tweens.value(`pot ${pot}`, isRaised ? 1.1 : 0.84, { easing: easeBack });
      const radius = area.width / 2;
      placed(pen, { ...centreOf(area), scale }, () => {
        stage.cached(pen, `pot ${pot} ${done === 1}`, rectAround(ORIGIN, 2.7 * radius), (sprite) =>
          drawPot(sprite, radius, PAINTS[at(paints, pot)], pot + 1, done === 1),
        );
        drawProgress(pen, radius, done);
      });
    });
  }

  return (pen, layout, pot) => {
    const { window } = layout;
    const camera = easel.easedCamera();
    drawBackdrop(stage, pen, (desk, area) => {
      drawDesk(desk, area);
      box(desk, shifted(inset(window, -5), 2, 4), 8, fade('#6b3a08', 0.3));
      box(desk, inset(window, -5), 8, '#ffffff');
      drawSlab(desk, inset(shifted(layout.paintBox, 0, 2), -4), '#fff4e0', 18);
    });
    drawPainting(pen, { camera, window, pot });
    drawPots(pen, layout, pot);
  };
}
