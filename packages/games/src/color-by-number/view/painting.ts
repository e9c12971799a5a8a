/**
 * The picture in its window. It is kept twice, without and with the paint that is still spreading,
 * and the second shows through a growing circle. So no shape is painted again while paint spreads.
 */
import { at, clamp, TAU, vec } from '@playloft/engine/rules';
import {
  type Camera,
  clipped,
  contains,
  easeInOut,
  inset,
  ORIGIN,
  type Pen,
  placed,
  progress,
  type Rect,
  rectAround,
  type Stage,
  text,
} from '@playloft/engine/stage';
import { sightOf } from '../../kits/arcade/view/scenery';
import { SHEET } from '../../kits/drawing/shapes';
import { boundsOf } from '../../kits/drawing/view/motion';
import { type Patch, type Picture, pictureOf } from '../picture';
import { isComplete, type Move, type State } from '../rules';
import { createLayer } from './layer';
import { createSheet } from './sheet';

interface Outlook {
  camera: Camera;
  window: Rect;
  pot: number;
}

type Copy = (pen: Pen, outlook: Outlook, painted: readonly boolean[], part?: 'still') => void;

/** How far a shape's outline may lie outside it. */
const LINE_REACH = 10;
/** In stage units. A number that would be smaller than the least waits until the player zooms in. */
const NUMBER = { least: 6.5, most: 19, painted: 20 };
const WAKING_MS = 700;
const SPREAD = { durationMs: 380, easing: easeInOut };

function drawNumber(
  stage: Stage<State, Move>,
  pen: Pen,
  patch: Patch,
  { camera, pot }: Outlook,
): void {
  const size = patch.room * camera.zoom * (patch.pot < 9 ? 1.8 : 1.4);
  const isChosen = patch.pot === pot;
  if (size < NUMBER.least && !isChosen) return;
  const style = {
    size: NUMBER.painted,
    weight: isChosen ? 700 : 500,
    color: isChosen ? '#120d2e' : '#6d6588',
  };
  const scale = clamp(size, NUMBER.least, NUMBER.most) / NUMBER.painted;
  placed(pen, { ...camera.toStage(patch), scale }, () =>
    stage.cached(pen, `number ${patch.pot} ${isChosen}`, rectAround(ORIGIN, 26), (sprite) =>
      text(sprite, String(patch.pot + 1), ORIGIN, style),
    ),
  );
}

function createCopy(stage: Stage<State, Move>, picture: Picture): Copy {
  const [layer, drawSheet] = [createLayer(), createSheet(picture)];
  let shown: readonly boolean[] = [];
  return (pen, outlook, painted, part) => {
    const { camera, window, pot } = outlook;
    const changed = picture.shapes.filter(({ patch = -1 }) => painted[patch] !== shown[patch]);
    const corners = changed.flatMap(({ points }) => points.map((point) => camera.toStage(point)));
    const stale = corners.length > 0 ? inset(boundsOf(corners), -LINE_REACH) : undefined;
    const { x, y } = camera.toStage(ORIGIN);
    const look =
      [x, y, camera.zoom * SHEET, pot].map((value) => value.toFixed(1)).join() + (part ?? '');
    shown = [...painted];
    layer(pen, window, look, stale, (target, area) => {
      camera.look(target, () =>
        drawSheet(target, {
          isPainted: (patch) => at(painted, patch),
          isWanted: (patch) => at(picture.patches, patch).pot === pot,
          lineWidth: 1 / camera.zoom,
          part,
          sight: sightOf(camera, inset(area, -LINE_REACH)),
        }),
      );
      picture.patches.forEach((patch, index) => {
        const isInSight = contains(inset(area, -NUMBER.most), camera.toStage(patch));
        if (isInSight && !painted[index]) drawNumber(stage, target, patch, outlook);
      });
    });
  };
}

export function createPainting(stage: Stage<State, Move>): (pen: Pen, outlook: Outlook) => void {
  const picture = pictureOf(stage.state);
  const [drawDry, drawWet] = [createCopy(stage, picture), createCopy(stage, picture)];
  const drawSheet = createSheet(picture);
  let completedMs: number | undefined;

  /** Over the kept background, so that a frame paints only what moves. It gathers pace from rest. */
  function drawAlive(pen: Pen, { camera, window }: Outlook, sinceMs: number): void {
    const aliveMs = sinceMs * progress(sinceMs, 0, WAKING_MS);
    clipped(pen, window, 0, () =>
      camera.look(pen, () => drawSheet(pen, { isPainted: () => true, aliveMs, part: 'lively' })),
    );
  }

  function reachOf(patch: number): number {
    const points = picture.shapes.flatMap((shape) => (shape.patch === patch ? shape.points : []));
    return Math.max(...points.map((point) => vec.distance(point, at(picture.patches, patch))));
  }

  return (pen, outlook) => {
    const { state, tweens, timeMs } = stage;
    const { camera } = outlook;
    const spreads = state.painted.map((isPainted, patch) =>
      tweens.value(`patch ${patch}`, Number(isPainted), SPREAD),
    );
    const isWet = spreads.some((spread) => spread > 0 && spread < 1);
    completedMs = !stage.calm && isComplete(state) && !isWet ? (completedMs ?? timeMs) : undefined;
    const dry = spreads.map((spread) => spread === 1);
    drawDry(pen, outlook, dry, completedMs === undefined ? undefined : 'still');
    if (completedMs !== undefined) return drawAlive(pen, outlook, timeMs - completedMs);
    if (!isWet) return;
    pen.save();
    pen.beginPath();
    spreads.forEach((spread, patch) => {
      if (spread <= 0 || spread === 1) return;
      const { x, y } = camera.toStage(at(picture.patches, patch));
      pen.moveTo(x, y);
      pen.arc(x, y, spread * reachOf(patch) * camera.zoom, 0, TAU);
    });
    pen.clip();
    drawWet(pen, outlook, state.painted);
    pen.restore();
  };
}
