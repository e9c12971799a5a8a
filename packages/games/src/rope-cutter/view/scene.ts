import { poseOf } from '@playloft/engine/physics';
import { range, type Vec, vec } from '@playloft/engine/rules';
import {
  type Camera,
  drawBackdrop,
  inset,
  line,
  ORIGIN,
  type Pen,
  placed,
  pulse,
  shape,
  star,
  thereAndBack,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { inShape } from '../../kits/arcade/view/breadth';
import { areaOnStage } from '../../kits/arcade/view/framing';
import { drawCurtain, drawParts } from '../../kits/arcade/view/parts';
import { drawLives, drawTallyPlate } from '../../kits/arcade/view/tally';
import { lit } from '../../kits/arcade/view/toon';
import { drawWings, heartsSign, meterSign, type Sign } from '../../kits/arcade/view/wings';
import { t } from '../messages';
import { starsOf, WARM_TICKS } from '../rules';
import { dumplingOf, FIELD, type Gadget, STARS, type State } from '../state';
import { drawDiner, type Mood } from './diner';
import { cameraFor, type MarketStage, ropeOf } from './handles';
import { drawNeighbour, drawNight, drawStall } from './market';
import { drawBubble, drawDumpling, drawGadget, drawRope, drawStar } from './props';

const EAGER_GAP = 130;
/** The others show a reach, a rail or a slope, which must be spread with the field. */
const ROUND_GADGETS = new Set<Gadget['kind']>(['peg', 'elastic', 'bubble', 'burr', 'pulley']);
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
  inShape(pen, mouth, () => drawDiner(pen, state.diner, moodOf(state), gaze, timeMs));
  for (const gadget of gadgets) {
    if (ending !== 'eaten' && ending !== 'pricked')
      drawRope(pen, ropeOf(state, gadget, dumpling), gadget.kind === 'elastic');
    const put = ROUND_GADGETS.has(gadget.kind) ? inShape : placed;
    put(pen, xy(gadget.x, gadget.y), () => drawGadget(pen, gadget, dumpling, timeMs));
  }
  for (const spot of state.stars) {
    inShape(pen, { ...spot, angle: 0.2 * Math.sin(timeMs / 500 + spot.y) }, () => drawStar(pen));
  }
  if (ending === 'eaten' || ending === 'pricked') return;
  inShape(pen, { ...dumpling, angle: -dumplingOf(state).velocity.x / 900 }, () => {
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

function drawStarCount(pen: Pen, count: number): void {
  for (const index of range(STARS))
    star(pen, xy(24 * (index - 1), 0), 10, index < count ? '#ffd23f' : '#ffffff35');
}

function drawGauges(stage: MarketStage, pen: Pen, camera: Camera): void {
  const { state, size } = stage;
  const { relay } = state;
  const stars = (): void => drawStarCount(pen, starsOf(state));
  const left: Sign[] = [{ title: t('Stars'), draw: () => placed(pen, { scale: 1.35 }, stars) }];
  const right = [meterSign(pen, t('Warmth'), 1 - state.ticks / WARM_TICKS, '#ff7b2e')];
  if (relay) {
    left.push({ title: t('Courses'), draw: () => drawParts(pen, ORIGIN, relay) });
    right.push(heartsSign(pen, t('Spare dumplings'), relay.spares, relay.mostSpares));
  }
  const field = areaOnStage(camera, inset(wholeOf(FIELD), -60));
  if (drawWings(stage, pen, { field, color: '#c9453a', left, right })) return;
  placed(pen, { x: size.width / 2, y: 18 }, () => {
    drawTallyPlate(pen, ORIGIN, 84);
    stars();
  });
  if (!relay) return;
  drawParts(pen, xy(6 + 10.5 * relay.parts, 18), relay);
  drawLives(pen, xy(size.width - 14 - 12 * relay.mostSpares, 18), relay.spares, relay.mostSpares);
}

export function drawScene(
  stage: MarketStage,
  pen: Pen,
  blend: number,
  route: readonly Vec[],
): void {
  const { level } = stage.state;
  const camera = cameraFor(stage.size);
  drawBackdrop(
    stage,
    pen,
    (easel, area) => {
      drawNight(easel, area, level);
      camera.look(easel, () => {
        for (const side of [-1, 1]) {
          const x = FIELD.width / 2 + 305 * side;
          inShape(easel, { x, y: FIELD.height, scale: 0.85 }, () => drawNeighbour(easel, side));
        }
        drawStall(easel, level);
      });
    },
    `stall ${level}`,
  );
  camera.look(pen, () => {
    line(pen, route, '#7dffd4b0', 3, [1, 9]);
    drawField(stage, pen, blend);
  });
  drawCurtain(stage, pen, '#2a1240');
  drawGauges(stage, pen, camera);
}
