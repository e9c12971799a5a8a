import { at, lerp, sum, type Vec } from '@playloft/engine/rules';
import {
  type Camera,
  chip,
  createCamera,
  easeInOut,
  formatScore,
  lighten,
  type Pen,
  placed,
  polygon,
  progress,
  pulse,
  rect,
  rectAround,
  xy,
} from '@playloft/engine/stage';
import { drawCloud } from '../../kits/arcade/view/scenery';
import { drawTally } from '../../kits/arcade/view/tally';
import { drawLimb, outlined } from '../../kits/arcade/view/toon';
import { drawMeter } from '../../kits/gauges/view/gauges';
import { drawGusts } from '../../kits/sports/view/weather';
import { type Commission, commissionOf, MOON } from '../commissions';
import { t } from '../messages';
import { BRACKET, topOf } from '../rules';
import { moved, paceOf } from '../slab';
import { type Slab, type State } from '../state';
import { drawBeaver } from './beaver';
import { drawSky, drawSquare } from './sky';
import {
  drawBlock,
  drawStorey,
  drawStylePortrait,
  middleOf,
  outlineOf,
  project,
  STOREY,
  type TowerStage,
} from './storey';

const STOREYS_IN_SIGHT = 22;

/** At the moon, the moon is the better sight. */
function isSeenWhole({ ending, storeys }: State): boolean {
  return ending !== null && storeys.length < MOON;
}

/** It follows the top of the tower, and at the end stands back to show all of it. */
export function cameraFor({ state, size, tweens }: TowerStage): Camera {
  const height = state.storeys.length * STOREY;
  const top = middleOf(topOf(state), height);
  const near = Math.min(size.width / 330, size.height / 400);
  const whole = Math.min(near, (0.8 * size.height) / (height + 160));
  const stood = tweens.value('stand back', isSeenWhole(state) ? 1 : 0, {
    durationMs: 420,
    easing: easeInOut,
  });
  const zoom = 1 / lerp(1 / near, 1 / whole, stood);
  const focus = xy(
    tweens.chase('focus x', top.x, 200),
    tweens.chase('focus y', top.y, 160) + (stood * height) / 2,
  );
  return createCamera({ focus, at: xy(size.width / 2, size.height * 0.55), zoom });
}

function drawBrackets({ state, timeMs }: TowerStage, pen: Pen, { axis, bracket }: Slab): void {
  const top = topOf(state);
  const edge = at(top[axis], bracket > 0 ? 1 : 0);
  const ledge = { ...top, [axis]: [edge, edge + bracket * BRACKET] };
  const height = state.storeys.length * STOREY;
  const across = top[axis === 'x' ? 'z' : 'x'];
  const point = (along: number, other: number, drop: number): Vec =>
    axis === 'x' ? project(along, other, height - drop) : project(other, along, height - drop);
  for (const other of [across[0] + 2, sum(across) / 2, across[1] - 2])
    drawLimb(
      pen,
      [point(edge, other, 20), point(edge + bracket * BRACKET, other, 0)],
      '#ffc21f',
      3,
    );
  polygon(
    pen,
    outlineOf(ledge, height),
    outlined(lighten('#ffc21f', 0.4 * pulse(timeMs, 700)), 1.5),
  );
}

function drawSlab(stage: TowerStage, pen: Pen, slab: Slab, blend: number): void {
  const { state, timeMs } = stage;
  const storey = state.storeys.length;
  const plan = moved(topOf(state), slab.axis, slab.offset - (1 - blend) * slab.way * paceOf(slab));
  const roof = middleOf(plan, (storey + 1) * STOREY);
  placed(pen, { opacity: Math.min(1, (slab.age + 1) / 8) }, () => {
    drawStorey(pen, plan, storey, state.style, false);
    placed(pen, roof, () => drawBeaver(pen, state.streak > 0 ? 1 - progress(slab.age, 20, 12) : 0));
  });
  if (slab.gait !== 'foggy') return;
  const top = middleOf(topOf(state), (storey + 0.6) * STOREY);
  for (const side of [-1, 0, 1])
    placed(pen, { opacity: 0.9 * progress(slab.age, 0, 14) }, () =>
      drawCloud(pen, {
        x: top.x + 58 * side + 6 * Math.sin(timeMs / 500 + side),
        y: top.y + 26 - 22 * Math.abs(side),
        scale: 1.7,
      }),
    );
}

function drawOrder(
  { state, size, tweens }: TowerStage,
  pen: Pen,
  { tenants, storeys }: Commission,
): void {
  const share = tweens.value('housed', Math.min(1, state.score / tenants));
  const words = t('Tenants {housed} / {tenants}', { housed: state.score, tenants });
  drawMeter(
    pen,
    rectAround(xy(size.width / 2, 22), 148, 24),
    share,
    state.score >= tenants ? '#3fbf5a' : '#f2a21f',
    words,
  );
  const left = storeys - state.storeys.length;
  if (state.ending) return;
  chip(
    pen,
    t('{left, plural, one {# storey to go} other {# storeys to go}}', { left }),
    xy(size.width / 2, 52),
    { size: 13 },
  );
}

export function drawScene(stage: TowerStage, pen: Pen, camera: Camera, blend: number): void {
  const { state, size, timeMs, tweens } = stage;
  const { storeys, slab, style, ending } = state;
  drawSky(
    stage,
    pen,
    tweens.chase('climbed', isSeenWhole(state) ? 0 : storeys.length, ending ? 80 : 160),
  );
  if (slab?.gait === 'gusty') drawGusts(pen, size, timeMs, slab.axis === 'x' ? 0.5 : -0.5);
  camera.look(pen, () => {
    if (ending || storeys.length < STOREYS_IN_SIGHT)
      stage.cached(pen, 'square', rect(-300, -150, 600, 320), drawSquare);
    storeys.forEach((plan, storey) => {
      if (slab && storey === storeys.length - 1 && slab.bracket < 0) drawBrackets(stage, pen, slab);
      if (camera.zoom < 0.4) drawBlock(pen, plan, storey, style);
      else if (isSeenWhole(state) || storey > storeys.length - STOREYS_IN_SIGHT)
        drawStorey(pen, plan, storey, style, true);
    });
    if (slab && slab.bracket > 0) drawBrackets(stage, pen, slab);
    if (slab) return drawSlab(stage, pen, slab, blend);
    placed(pen, { y: ending ? 0 : -34 - 6 * pulse(timeMs, 1600) }, () => {
      if (!ending) drawStorey(pen, topOf(state), 0, style, false);
      placed(pen, middleOf(topOf(state), Math.max(1, storeys.length) * STOREY), () =>
        drawBeaver(pen, ending === 'built' ? 1 : 0),
      );
    });
  });
  const ordered = commissionOf(state);
  if (ordered.tenants > 0) drawOrder(stage, pen, ordered);
  drawTally(pen, xy(52, 22), formatScore(storeys.length), () =>
    placed(pen, { scale: 0.36 }, () => drawStylePortrait(pen, style)),
  );
  if (state.spares > 0)
    chip(pen, t('Spares: {count}', { count: state.spares }), xy(size.width - 56, 22), { size: 14 });
}
