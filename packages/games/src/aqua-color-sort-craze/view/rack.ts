/** Draws the tubes. The state has already changed when a pour is shown, so this holds it back. */
import { at, lerp, range, type Vec, vec } from '@playloft/engine/rules';
import {
  centreOf,
  easeBack,
  easeInOut,
  line,
  type Pen,
  placed,
  progress,
  type Stage,
} from '@playloft/engine/stage';
import { levelOf } from '../levels';
import type { Cue, Move, State } from '../rules';
import { isFinished } from '../tubes';
import { drawCork, drawTube, type Layer, POTIONS } from './art';
import { type Layout, layoutFor, lengthOf, MEASURE } from './layout';

export type AquaStage = Stage<State, Move>;

export interface Pouring extends Cue {
  startMs: number;
}

export const SWING_MS = 200;
export const FLOW_MS = 380;
export const POUR_MS = 2 * SWING_MS + FLOW_MS;
const LIFT = 20;

export function layoutOf({ size, state }: AquaStage): Layout {
  return layoutFor(size, state.tubes.length, levelOf(state).height);
}

export function mouthOf(stage: AquaStage, tube: number): Vec {
  const { slots, zoom } = layoutOf(stage);
  const slot = at(slots, tube);
  return {
    x: centreOf(slot).x,
    y: slot.y + slot.height - lengthOf(at(stage.state.tubes, tube).holds) * zoom,
  };
}

function flowedBy({ timeMs }: AquaStage, { startMs }: Pouring): number {
  return progress(timeMs, startMs + SWING_MS, FLOW_MS);
}

function layersOf(stage: AquaStage, tube: number, pourings: readonly Pouring[]): Layer[] {
  const { tubes, unseen } = stage.state;
  const stillToFlow = (pouring: Pouring): number =>
    pouring.measures * (1 - flowedBy(stage, pouring));
  const colors: (number | null)[] = at(tubes, tube).colors.map((color, place) =>
    place < at(unseen, tube) ? null : color,
  );
  let level = colors.length;
  for (const pouring of pourings) {
    if (pouring.to === tube) level -= stillToFlow(pouring);
    if (pouring.from !== tube) continue;
    colors.push(...range(pouring.measures).map(() => pouring.color));
    level += stillToFlow(pouring);
  }
  return colors
    .map((color, place) => ({ color, depth: Math.min(1, level - place) }))
    .filter(({ depth }) => depth > 0);
}

function drawPouring(
  stage: AquaStage,
  pen: Pen,
  pouring: Pouring,
  pourings: readonly Pouring[],
): void {
  const { from, to, color, startMs } = pouring;
  const { zoom } = layoutOf(stage);
  const [home, goal] = [mouthOf(stage, from), mouthOf(stage, to)];
  const way = goal.x > stage.size.width / 2 ? 1 : -1;
  const flowed = flowedBy(stage, pouring);
  const swung = easeInOut(
    progress(stage.timeMs, startMs, SWING_MS) -
      progress(stage.timeMs, startMs + SWING_MS + FLOW_MS, SWING_MS),
  );
  const perch = { x: goal.x - way * 7 * zoom, y: goal.y - 38 * zoom };
  if (flowed > 0 && flowed < 1) {
    const depth =
      lengthOf(at(stage.state.tubes, to).holds) -
      MEASURE * (layersOf(stage, to, pourings).length - 1) -
      6;
    line(
      pen,
      [
        { x: goal.x, y: goal.y - 22 * zoom },
        { x: goal.x, y: goal.y + depth * zoom },
      ],
      at(POTIONS, color).color,
      6 * zoom,
    );
  }
  const angle = way * swung * lerp(1.1, 1.35, flowed);
  placed(pen, { ...vec.mix(home, perch, swung), angle, scale: zoom }, () => {
    drawTube(pen, at(stage.state.tubes, from).holds, layersOf(stage, from, pourings), angle, swung);
  });
}

export function drawRack(
  stage: AquaStage,
  pen: Pen,
  lifted: number | undefined,
  pourings: readonly Pouring[],
): void {
  const { state, tweens } = stage;
  const { zoom } = layoutOf(stage);
  state.tubes.forEach((tube, index) => {
    const rise = tweens.value(`lift ${index}`, index === lifted ? LIFT : 0, {
      easing: easeBack,
      ...(stage.fresh && { from: 70, durationMs: 260 + 25 * index }),
    });
    const filling = pourings.some(
      (pouring) => pouring.to === index && flowedBy(stage, pouring) < 1,
    );
    const corked = tweens.value(
      `cork ${index}`,
      Number(isFinished(tube, levelOf(state).height) && !filling),
      { durationMs: 240 },
    );
    if (pourings.some(({ from }) => from === index)) return;
    const { x, y } = mouthOf(stage, index);
    placed(pen, { x, y: y - rise, scale: zoom }, () => {
      if (corked > 0) placed(pen, { y: -40 * (1 - corked), opacity: corked }, () => drawCork(pen));
      drawTube(pen, tube.holds, layersOf(stage, index, pourings));
    });
  });
  for (const pouring of pourings) drawPouring(stage, pen, pouring, pourings);
}
