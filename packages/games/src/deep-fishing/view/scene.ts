import { PI, range, vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  type Camera,
  centreOf,
  createCamera,
  disc,
  fade,
  formatScore,
  type Frame,
  glow,
  inset,
  line,
  type Pen,
  placed,
  pulse,
  radial,
  rect,
  type Rect,
  shape,
  type StageSize,
  star,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { FIELD_SHARE } from '../../kits/arcade/view/breadth';
import { areaOnStage } from '../../kits/arcade/view/framing';
import { sightOf } from '../../kits/arcade/view/scenery';
import { drawTally } from '../../kits/arcade/view/tally';
import { INK, lit, outlined } from '../../kits/arcade/view/toon';
import { countSign, drawWings } from '../../kits/arcade/view/wings';
import { t } from '../messages';
import { HALF_WIDTH, type State } from '../state';
import { creelOf, lineOf } from '../tackle';
import { depthOf, has, isPrize, swimOf, wantedAt } from '../waters';
import { stampSwimmer } from './fish';
import { drawAngler, drawCreel, drawFloat, drawReel, ROD_TIP, type SeaStage } from './otter';
import { drawWater } from './water';

const BOAT = xy(-ROD_TIP.x, 0);
const PRIZE_SCALE = 1.5;
const MOST_LEAD = 110;
const LEAST_DEPTH_SHOWN = 285;

/** It looks ahead of the hook, whichever way that is going. */
export function focusOf({ going, hook }: State, size: StageSize): number {
  const lead = Math.min(MOST_LEAD, (0.3 * size.height) / zoomFor(size));
  return hook.y + { down: lead, up: -lead, boat: 40, home: 40 }[going];
}

/** A wide stage is brought closer, so that it shows more water than cliff. */
function zoomFor({ width, height }: StageSize): number {
  const close = Math.min((FIELD_SHARE * width) / (2 * HALF_WIDTH), height / LEAST_DEPTH_SHOWN);
  return Math.min(width / (2 * HALF_WIDTH + 24), Math.max(height / 400, close));
}

export function cameraAt(size: StageSize, focus: number): Camera {
  return createCamera({
    focus: xy(0, Math.max(40, focus)),
    at: centreOf(wholeOf(size)),
    zoom: zoomFor(size),
  });
}

function drawSea(stage: SeaStage, pen: Pen, sight: Rect, ticks: number): void {
  const { state, timeMs } = stage;
  for (const swimmer of state.sea) {
    const { kind, y, id } = swimmer;
    if (y < sight.y - 50 || y > sight.y + sight.height + 50) continue;
    const { x, way } = swimOf(swimmer, state.level, ticks);
    const scale = isPrize(state.level, swimmer) ? PRIZE_SCALE : 0.85;
    if (scale === PRIZE_SCALE) {
      glow(pen, xy(x, y), 75, '#ffe96b', 0.55 + 0.25 * pulse(timeMs, 900));
      star(pen, xy(x, y - 44), 9, outlined('#ffe14d', 1.3));
    }
    stampSwimmer(stage, pen, kind, {
      x,
      y,
      angle: 0.07 * Math.sin(timeMs / 170 + id),
      scale: xy(scale * stage.tweens.chase(`way ${id}`, way, 50) || 0.01, scale),
    });
  }
}

function drawLine(stage: SeaStage, pen: Pen, hook: Vec): void {
  const { hooked, floats, going, level } = stage.state;
  const bend = xy(hook.x * 0.55, Math.max(ROD_TIP.y, hook.y - 260));
  line(pen, [xy(0, ROD_TIP.y), bend, xy(hook.x, hook.y - 16)], '#ffffffd0', 1.5);
  hooked.forEach((one, index) =>
    placed(
      pen,
      {
        ...hook,
        y: hook.y + 8,
        angle:
          0.42 * Math.ceil(index / 2) * (index % 2 ? 1 : -1) +
          0.12 * Math.sin(stage.timeMs / 110 + index),
      },
      () =>
        stampSwimmer(stage, pen, one.kind, {
          y: isPrize(level, one) ? 36 : 20,
          angle: -PI / 2,
          scale: isPrize(level, one) ? PRIZE_SCALE : 0.75,
        }),
    ),
  );
  placed(pen, hook, () => {
    for (const [stroke, width] of [
      [INK, 6],
      ['#ffe9a8', 3.2],
    ] as const)
      shape(pen, 'M0-16V6a8 8 0 0 1-16 0V0l4 4', { stroke, width });
    disc(pen, xy(0, -16), 6, lit(pen, '#ffc21f', 6, 1.4));
    if (going === 'down')
      for (const float of range(floats))
        placed(
          pen,
          { x: (bend.x - hook.x) * 0.06 * (float + 1), y: -32 - 16 * float, scale: 0.55 },
          () => drawFloat(pen),
        );
  });
}

/** The whole depth, with the line's end, the wanted fish and the hook. */
function drawSounding(stage: SeaStage, pen: Pen): void {
  const { state, size } = stage;
  const track = rect(size.width - 20, 52, 8, size.height * 0.5);
  const spotAt = (y: number): Vec =>
    xy(track.x + 4, track.y + (track.height * y) / depthOf(state.level));
  box(pen, track, 4, '#1d1440a0');
  box(pen, { ...track, height: spotAt(lineOf(state)).y - track.y }, 4, '#bff0ff');
  for (const prize of state.sea.filter((one) => isPrize(state.level, one)))
    stampSwimmer(stage, pen, prize.kind, { x: track.x - 8, y: spotAt(prize.y).y, scale: 0.5 });
  disc(pen, spotAt(state.hook.y), 6, outlined('#ffc21f', 1.5));
}

export function drawScene(
  stage: SeaStage,
  pen: Pen,
  camera: Camera,
  { previous, blend }: Frame<State>,
): void {
  const { state, size, timeMs } = stage;
  const sight = sightOf(camera, inset(wholeOf(size), -10));
  const isCast = state.going === 'down' || state.going === 'up';
  const hook = isCast
    ? vec.mix(previous.hook, state.hook, blend)
    : xy(0, -30 + 3 * pulse(timeMs, 1800));
  camera.look(pen, () => {
    drawWater(stage, pen, sight);
    drawSea(stage, pen, sight, state.ticks - 1 + blend);
    if (has(state.level, 'dark'))
      box(
        pen,
        sight,
        0,
        radial(pen, hook, 300, [
          '#fff3a818',
          [0.5, '#04061f20'],
          fade('#04061f', Math.min(0.9, Math.max(0, hook.y) / 400)),
        ]),
      );
    if (sight.y < 30) {
      placed(pen, { ...BOAT, angle: 0.025 * Math.sin(timeMs / 600) }, () =>
        drawAngler(pen, state.angler, !isCast && state.purse > 0),
      );
      line(
        pen,
        range(41).map((step) =>
          xy(sight.x + (step * sight.width) / 40, 4 + 2.5 * Math.sin(step + timeMs / 400)),
        ),
        '#e8fcffd0',
        7,
      );
    }
    drawLine(stage, pen, hook);
  });
  drawGauges(stage, pen, camera);
  drawSounding(stage, pen);
}

function drawGauges(stage: SeaStage, pen: Pen, camera: Camera): void {
  const { state, size } = stage;
  const [casts, creel] = [formatScore(state.castsLeft), `${state.hooked.length}/${creelOf(state)}`];
  const wanted = (): void =>
    wantedAt(state.level).forEach((kind, place) => {
      const x = 58 * place - 29;
      stampSwimmer(stage, pen, kind, { x, scale: 0.62 });
      if (state.prizes.includes(kind)) star(pen, xy(x + 14, 8), 9, outlined('#ffe14d', 1.3));
    });
  const isHung = drawWings(stage, pen, {
    field: areaOnStage(camera, rect(-HALF_WIDTH, 0, 2 * HALF_WIDTH, 0)),
    color: '#c98445',
    left: [
      countSign(pen, t('Casts'), casts, () => drawReel(pen)),
      { title: t('Wanted'), draw: wanted },
    ],
    right: [countSign(pen, t('Creel'), creel, () => drawCreel(pen))],
  });
  if (isHung) return;
  drawTally(pen, xy(50, 22), casts, () => drawReel(pen));
  drawTally(pen, xy(size.width - 50, 22), creel, () => drawCreel(pen));
}
