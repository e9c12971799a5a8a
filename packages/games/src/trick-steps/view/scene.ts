import { at, vec } from '@playloft/engine/rules';
import {
  box,
  type Camera,
  centreOf,
  chip,
  drawBackdrop,
  inset,
  type Pen,
  placed,
  polygon,
  pulse,
  type Rect,
  rect,
  shape,
  type Stage,
  type StageSize,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { cameraFitting } from '../../kits/arcade/view/framing';
import { outlined } from '../../kits/arcade/view/toon';
import { t } from '../messages';
import type { Move } from '../rules';
import { type Box, STAGE, type State } from '../state';
import { drawJester } from './jester';
import { drawBlock, drawCloth, drawDoor, drawHouse, drawSpikes, STEP } from './theatre';

export type TheatreStage = Stage<State, Move>;

const CHALK = '#ffffffd8';
/** The on-screen buttons take this much of an upright phone. */
const PAD_ROOM = 110;

export function cameraFor({ width, height, portrait }: StageSize): Camera {
  return cameraFitting(
    inset(wholeOf(STAGE), -0.15),
    rect(0, 0, width, height - (portrait ? PAD_ROOM : 0)),
  );
}

function areaOf({ x, y, width, height }: Box): Rect {
  return rect(x * STEP, y * STEP, width * STEP, height * STEP);
}

/** Each trick that she has seen, or asked for, and that is still to come: where it is sprung, and where it ends. */
function drawChalk(pen: Pen, { script, seen, props }: State, isPrompted: boolean): void {
  for (const [index, plan] of script.props.entries()) {
    const known = isPrompted ? plan.tricks : plan.tricks.slice(0, at(seen, index));
    let end: Box = plan;
    for (const [order, { mark, shift, when }] of known.entries()) {
      const from = centreOf(areaOf(end));
      end = { ...end, ...vec.add(end, shift) };
      if (order < at(props, index).trick) continue;
      const way = vec.normalize(shift);
      if (order === 0)
        box(pen, inset(areaOf(plan), 2), 4, { stroke: CHALK, width: 2, dash: [3, 6] });
      box(pen, areaOf(end), 4, { fill: '#ffffff28', stroke: CHALK, width: 2, dash: [7, 6] });
      placed(pen, { ...vec.add(from, vec.scale(way, 6)), angle: vec.angleOf(way) }, () =>
        shape(pen, 'M-14 0H10M2-8L10 0L2 8', { stroke: CHALK, width: 3 }),
      );
      if (mark > 0)
        placed(
          pen,
          { x: mark * STEP, y: STAGE.floor * STEP, scale: xy(when === '<' ? -1 : 1, 1) },
          () => shape(pen, 'M0 0V-24L13-18L0-12', outlined('#ff5d73', 1.8)),
        );
    }
  }
}

export function drawScene(
  stage: TheatreStage,
  pen: Pen,
  previous: State,
  share: number,
  { facing, isPrompted }: { facing: number; isPrompted: boolean },
): void {
  const { state, size, timeMs } = stage;
  const { jester, moment, level } = state;
  const camera = cameraFor(size);
  const onStage = (easel: Pen, paint: () => void): void =>
    camera.look(easel, () => placed(easel, { scale: 1 / STEP }, paint));
  const eased = (before: Box, now: Box): Rect => areaOf({ ...now, ...vec.mix(before, now, share) });
  drawBackdrop(
    stage,
    pen,
    (easel, area) => {
      box(easel, area, 0, '#1c0c26');
      onStage(easel, () => drawCloth(easel, level));
    },
    `cloth ${level}`,
  );
  onStage(pen, () => {
    const body = eased(previous.jester, jester);
    const feet = xy(centreOf(body).x, body.y + body.height);
    polygon(
      pen,
      [
        xy(feet.x * 0.5 + 100, 0),
        xy(feet.x * 0.5 + 120, 0),
        xy(feet.x + 44, STAGE.floor * STEP),
        xy(feet.x - 44, STAGE.floor * STEP),
      ],
      '#fffbe02c',
    );
    // Spikes come first, so that those under the floor are hidden by it.
    for (const kind of ['spikes', 'door', 'block']) {
      for (const [index, prop] of state.props.entries()) {
        const area = eased(at(previous.props, index), prop);
        if (prop.kind !== kind) continue;
        if (kind === 'spikes') drawSpikes(pen, area);
        else if (kind === 'door') drawDoor(pen, area, prop.travelled >= 0);
        else drawBlock(pen, area);
      }
    }
    drawChalk(pen, state, isPrompted);
    if (moment === 'flop') return;
    const stride = jester.airTicks > 1 ? 1 : Math.abs(state.run) * Math.sin(timeMs / 55);
    const stretch = 1 + Math.min(0.15, Math.abs(jester.fall));
    placed(
      pen,
      {
        ...feet,
        scale: xy(facing / stretch, stretch),
        angle: moment === 'bow' ? 0.5 * facing * pulse(timeMs, 900) : 0,
      },
      () => drawJester(pen, state.look, moment === 'bow' ? 0 : stride, jester.fall > 0.1),
    );
  });
  const whole = inset(wholeOf(size), -10);
  stage.cached(pen, 'house', whole, (easel) => onStage(easel, () => drawHouse(easel)));
  if (state.flops > 0)
    chip(pen, t('Flops: {count}', { count: state.flops }), xy(size.width - 56, 22), { size: 15 });
}
