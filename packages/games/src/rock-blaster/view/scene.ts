import { range, TAU, vec } from '@playloft/engine/rules';
import {
  type Camera,
  clipped,
  disc,
  drawBackdrop,
  glow,
  ORIGIN,
  type Pen,
  placed,
  rect,
  shape,
  type Stage,
  star,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { drawLives, drawTally } from '../../kits/arcade/view/tally';
import { drawLimb } from '../../kits/arcade/view/toon';
import { drawBar } from '../../kits/gauges/view/gauges';
import { FIELD, WELL } from '../field';
import { KINDS, radiusOf, WARNING_TICKS } from '../foes';
import { levelAt } from '../levels';
import type { Move } from '../rules';
import { BUTTER_TICKS, PODS, POPS_FOR_BUTTER, TURN_A_TICK } from '../ship';
import { HEARTS, type Mover, type State } from '../state';
import { drawNebula, drawRim } from './cosmos';
import { drawFoe, drawTail } from './foe-art';
import { drawFlame, drawKernel, drawPod, drawPopcorn } from './pod';

export type SpaceStage = Stage<State, Move>;

const WRAP_MARGIN = 70;

function drawWell(pen: Pen, timeMs: number): void {
  glow(pen, WELL, 120, '#05030f', 0.95);
  for (const arm of range(5)) {
    placed(pen, { ...WELL, angle: -timeMs / 700 + (arm * TAU) / 5 }, () =>
      shape(pen, 'M10 0Q34-6 44 26Q46 70-10 104Q34 62 32 28Q28 4 10 0z', '#b9a4ff50'),
    );
  }
}

/** Paints a thing upright where it was `lag` ticks ago, and again beyond any edge that it is near. */
function drawWrapped(pen: Pen, camera: Camera, mover: Mover, lag: number, paint: () => void): void {
  const { x, y } = vec.subtract(mover, vec.scale(mover.velocity, lag));
  const copies = (value: number, span: number): number[] =>
    [value - span, value, value + span].filter(
      (one) => one > -WRAP_MARGIN && one < span + WRAP_MARGIN,
    );
  for (const across of copies(x, FIELD.width)) {
    for (const down of copies(y, FIELD.height))
      placed(pen, { x: across, y: down, angle: -camera.angle }, paint);
  }
}

function drawFoes({ state, timeMs }: SpaceStage, pen: Pen, camera: Camera, lag: number): void {
  for (const foe of state.foes) {
    const radius = radiusOf(foe);
    const arrived = Math.min(1, 1 + foe.age / WARNING_TICKS);
    drawWrapped(pen, camera, foe, foe.age > 0 ? lag : 0, () => {
      if (arrived < 1)
        disc(pen, ORIGIN, radius + 10, { stroke: '#ff8a9a', width: 3, dash: [8, 8] });
      if (foe.sort === 'comet')
        placed(pen, { angle: vec.angleOf(foe.velocity) + camera.angle }, () => drawTail(pen));
      placed(pen, { scale: arrived, opacity: arrived < 1 ? 0.5 : 1 }, () =>
        drawFoe(pen, foe.sort, radius, foe.id, (timeMs / 1800) * (foe.id % 2 ? 1 : -1)),
      );
      if (foe.sort === 'mother')
        drawBar(
          pen,
          rect(-45, 66, 90, 7),
          foe.health / KINDS.mother.health,
          '#ff5d73',
          '#00000080',
        );
    });
  }
}

function drawField(stage: SpaceStage, pen: Pen, camera: Camera, lag: number): void {
  const { state, timeMs } = stage;
  const { ship, helm } = state;
  if (levelAt(state.level).hasWell) drawWell(pen, timeMs);
  for (const kernel of state.kernels) {
    drawWrapped(pen, camera, kernel, lag, () =>
      placed(pen, { scale: 1.2, opacity: Math.min(1, kernel.ticksLeft / 90) }, () =>
        drawKernel(pen),
      ),
    );
  }
  drawFoes(stage, pen, camera, lag);
  for (const shot of state.shots) {
    const tip = vec.subtract(shot, vec.scale(shot.velocity, lag));
    drawLimb(
      pen,
      [tip, vec.subtract(tip, vec.scale(shot.velocity, 1.4))],
      state.butterTicks > 0 ? '#ffe14d' : '#c9fbff',
      5,
    );
  }
  for (const bolt of state.bolts) {
    drawWrapped(pen, camera, bolt, lag, () =>
      star(
        pen,
        ORIGIN,
        11,
        { fill: '#ffffff', stroke: '#ff3d6e', width: 3.5 },
        { points: 4, waist: 0.5 },
      ),
    );
  }
  if (state.hearts === 0) return;
  const angle = ship.angle - lag * helm.turn * TURN_A_TICK + camera.angle;
  drawWrapped(pen, camera, ship, lag, () => {
    if (helm.thrust)
      placed(pen, { angle }, () =>
        drawFlame(pen, PODS[state.pod].flame * (0.95 + 0.06 * Math.sin(timeMs / 40))),
      );
    drawPod(pen, state.pod, angle);
    if (ship.shieldTicks > 0)
      disc(pen, ORIGIN, 42, {
        fill: '#8fe6ff25',
        stroke: '#8fe6ff',
        width: Math.min(3, ship.shieldTicks / 15),
      });
  });
}

export function drawScene(stage: SpaceStage, pen: Pen, camera: Camera, blend: number): void {
  const { state, size } = stage;
  drawBackdrop(
    stage,
    pen,
    (easel, area) => {
      drawNebula(easel, area, state.level);
      camera.look(easel, () => drawRim(easel));
    },
    `nebula ${state.level}`,
  );
  camera.look(pen, () =>
    clipped(pen, wholeOf(FIELD), 14, () => drawField(stage, pen, camera, 1 - blend)),
  );
  drawLives(pen, xy(52, 22), state.hearts, HEARTS);
  drawTally(pen, xy(size.width - 54, 22), String(state.popped), () => drawPopcorn(pen));
  const butter =
    state.butterTicks > 0
      ? state.butterTicks / BUTTER_TICKS
      : (state.popped % POPS_FOR_BUTTER) / POPS_FOR_BUTTER;
  drawBar(pen, rect(size.width - 88, 40, 68, 6), butter, '#ffe14d', '#ffffff30');
}
