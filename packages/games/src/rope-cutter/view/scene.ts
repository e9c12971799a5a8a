import { poseOf } from '@playloft/engine/physics';
import { range, type Vec, vec } from '@playloft/engine/rules';
import {
  box,
  drawBackdrop,
  line,
  type Pen,
  placed,
  pulse,
  rect,
  shape,
  star,
  thereAndBack,
  xy,
} from '@playloft/engine/stage';
import { lit, outlined } from '../../kits/arcade/view/toon';
import { WARM_TICKS } from '../rules';
import { dumplingOf, STARS, type State } from '../state';
import { drawDiner, type Mood } from './diner';
import { cameraFor, type MarketStage, ropeOf } from './handles';
import { drawNight, drawStall } from './market';
import { drawBubble, drawDumpling, drawGadget, drawRope, drawStar } from './props';

const EAGER_GAP = 130;
/** A diner above this height sits on a shelf of her own. */
const COUNTER_HEIGHT = 448;

function moodOf(state: State): Mood {
  if (state.ending) return state.ending === 'eaten' ? 'chewing' : 'sad';
  return vec.distance(dumplingOf(state), state.mouth) < EAGER_GAP ? 'eager' : 'waiting';
}

function drawSteam(pen: Pen, warmth: number, timeMs: number): void {
  for (const wisp of [-1, 1]) {
    const rise = (timeMs / 1400 + wisp / 4 + 1) % 1;
    placed(
      pen,
      { x: 13 * wisp, y: -22 - 14 * rise, opacity: 0.7 * warmth * thereAndBack(rise) },
      () => shape(pen, 'M0 0q-5-5 0-9t0-9', { stroke: '#ffffff', width: 2.6 }),
    );
  }
}

function drawField({ state, timeMs }: MarketStage, pen: Pen, blend: number): void {
  const { mouth, ending, gadgets } = state;
  const dumpling = poseOf(dumplingOf(state), ending ? 1 : blend);
  if (mouth.y < COUNTER_HEIGHT) {
    placed(pen, mouth, () =>
      shape(pen, 'M-48 54H48V62H34L22 74V62H-22V74L-34 62H-48z', lit(pen, '#c98445', 70, 1.8)),
    );
  }
  const gaze = vec.normalize(vec.subtract(dumpling, mouth));
  placed(pen, mouth, () => drawDiner(pen, state.diner, moodOf(state), gaze, timeMs));
  for (const gadget of gadgets) {
    if (ending !== 'eaten' && ending !== 'pricked')
      drawRope(pen, ropeOf(state, gadget, dumpling), gadget.kind === 'elastic');
    placed(pen, gadget, () => drawGadget(pen, gadget, dumpling));
  }
  for (const spot of state.stars) {
    placed(pen, { ...spot, angle: 0.2 * Math.sin(timeMs / 500 + spot.y) }, () => drawStar(pen));
  }
  if (ending === 'eaten' || ending === 'pricked') return;
  placed(pen, { ...dumpling, angle: -dumplingOf(state).velocity.x / 900 }, () => {
    drawSteam(pen, 1 - state.ticks / WARM_TICKS, timeMs);
    drawDumpling(pen);
    if (state.bubble !== null)
      placed(
        pen,
        { scale: xy(1 + 0.06 * pulse(timeMs, 700), 1.06 - 0.06 * pulse(timeMs, 700)) },
        () => drawBubble(pen),
      );
  });
}

export function drawScene(
  stage: MarketStage,
  pen: Pen,
  blend: number,
  route: readonly Vec[],
): void {
  const { level, stars } = stage.state;
  const camera = cameraFor(stage.size);
  drawBackdrop(
    stage,
    pen,
    (easel, area) => {
      drawNight(easel, area, level);
      camera.look(easel, () => drawStall(easel, level));
    },
    `stall ${level}`,
  );
  camera.look(pen, () => {
    line(pen, route, '#7dffd4b0', 3, [1, 9]);
    drawField(stage, pen, blend);
    box(pen, rect(138, 2, 84, 28), 14, outlined('#3a1a3c', 2));
    for (const index of range(STARS)) {
      star(
        pen,
        xy(156 + 24 * index, 17),
        10,
        index < STARS - stars.length ? '#ffd23f' : '#ffffff35',
      );
    }
  });
}
