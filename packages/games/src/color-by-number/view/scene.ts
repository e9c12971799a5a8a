/** Draws the desk, the sheet with its numbers, and the pots. */
import { at, clamp } from '@playloft/engine/rules';
import {
  box,
  type Camera,
  centreOf,
  clipped,
  contains,
  drawBackdrop,
  drawSlab,
  easeBack,
  easeInOut,
  fade,
  inset,
  ORIGIN,
  type Pen,
  placed,
  type Rect,
  rectAround,
  shifted,
  type Stage,
  text,
} from '@playloft/engine/stage';
import { sightOf } from '../../kits/arcade/view/scenery';
import { PAINTS } from '../art/paints';
import { SHEET } from '../art/shapes';
import { pictureOf } from '../picture';
import { isComplete, type Move, type State, unpainted } from '../rules';
import { drawDesk, drawPot, drawProgress } from './art';
import type { Easel, Layout } from './easel';
import { createLayer } from './layer';
import { boundsOf, createSheet } from './sheet';

/** In stage units. A number that would be smaller than the least waits until the player zooms in. */
const NUMBER = { least: 6.5, most: 19, painted: 20 };
/** How far a shape's outline may lie outside it. */
const LINE_REACH = 10;
const SPREAD = { durationMs: 380, easing: easeInOut };

export function createScene(
  stage: Stage<State, Move>,
  easel: Easel,
): (pen: Pen, layout: Layout, pot: number) => void {
  const picture = pictureOf(stage.state);
  const { patches, paints } = picture;
  const drawSheet = createSheet(picture);
  const mayMove = !globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches;
  const layer = createLayer();
  let wetness: number[] = [];
  let completedMs: number | undefined;

  function drawPicture(pen: Pen, camera: Camera, window: Rect, pot: number): void {
    const { state, tweens, timeMs } = stage;
    const before = wetness;
    wetness = state.painted.map((isPainted, patch) =>
      tweens.value(`patch ${patch}`, Number(isPainted), SPREAD),
    );
    completedMs = isComplete(state) && mayMove ? (completedMs ?? timeMs) : undefined;
    const aliveMs = timeMs - (completedMs ?? timeMs);
    const changed = picture.shapes.filter(({ patch = -1 }) => wetness[patch] !== before[patch]);
    const corners = changed.flatMap(({ points }) => points.map((point) => camera.toStage(point)));
    const stale = corners.length > 0 ? inset(boundsOf(corners), -LINE_REACH) : undefined;
    const { x, y } = camera.toStage(ORIGIN);
    const look = [x, y, camera.zoom * SHEET, pot, aliveMs].map((value) => value.toFixed(1)).join();
    layer(pen, window, look, stale, (target, area) =>
      camera.look(target, () =>
        drawSheet(target, {
          wetness: (patch) => at(wetness, patch),
          isWanted: (patch) => at(patches, patch).pot === pot,
          lineWidth: 1 / camera.zoom,
          aliveMs,
          sight: sightOf(camera, inset(area, -LINE_REACH)),
        }),
      ),
    );
  }

  function drawNumbers(pen: Pen, camera: Camera, { window }: Layout, chosen: number): void {
    for (const patch of unpainted(stage.state)) {
      const { pot, room, x, y } = at(patches, patch);
      const spot = camera.toStage({ x, y });
      const size = room * camera.zoom * (pot < 9 ? 1.8 : 1.4);
      const isChosen = pot === chosen;
      if ((size < NUMBER.least && !isChosen) || !contains(inset(window, -10), spot)) continue;
      const style = {
        size: NUMBER.painted,
        weight: isChosen ? 700 : 500,
        color: isChosen ? '#120d2e' : '#6d6588',
      };
      placed(pen, { ...spot, scale: clamp(size, NUMBER.least, NUMBER.most) / NUMBER.painted }, () =>
        stage.cached(pen, `number ${pot} ${isChosen}`, rectAround(ORIGIN, 26), (sprite) =>
          text(sprite, String(pot + 1), ORIGIN, style),
        ),
      );
    }
  }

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
    clipped(pen, window, 0, () => {
      drawPicture(pen, camera, window, pot);
      drawNumbers(pen, camera, layout, pot);
    });
    drawPots(pen, layout, pot);
  };
}
