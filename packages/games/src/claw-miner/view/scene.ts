import { at, lerp, PI, TICKS_PER_SECOND, vec } from '@playloft/engine/rules';
import {
  type Camera,
  drawBackdrop,
  formatScore,
  type Frame,
  line,
  ORIGIN,
  type Pen,
  placed,
  progress,
  rect,
  rectAround,
  shadow,
  star,
  thereAndBack,
  xy,
} from '@playloft/engine/stage';
import { inShape } from '../../kits/arcade/view/breadth';
import { areaOnStage } from '../../kits/arcade/view/framing';
import { sightOf } from '../../kits/arcade/view/scenery';
import { drawTally } from '../../kits/arcade/view/tally';
import { countSign, drawWings, meterSign } from '../../kits/arcade/view/wings';
import { drawDial, drawMeter } from '../../kits/gauges/view/gauges';
import { t } from '../messages';
import { BONES, DIG_TICKS, placeOf, rentOf, SORTS } from '../pit';
import { foresee, pathOf } from '../rope';
import { HALF_WIDTH, type Kind, type State } from '../state';
import { drawDesert, drawWinch, SITES } from './desert';
import { drawClaw, drawDigger } from './digger';
import { FINDS } from './finds';
import { cameraFor, type DigStage, GROUND_Y } from './layout';

const SPRITE = rectAround(ORIGIN, 70);
const ART_RADIUS = 20;

function stampFind(stage: DigStage, pen: Pen, kind: Kind): void {
  placed(pen, { scale: SORTS[kind].radius / ART_RADIUS }, () =>
    stage.cached(pen, kind, SPRITE, FINDS[kind]),
  );
}

function drawFinds(stage: DigStage, pen: Pen): void {
  const { finds, ticksLeft } = stage.state;
  for (const find of finds) {
    const { kind, id, roam } = find;
    const spot = placeOf(find, ticksLeft);
    const { radius, worth } = SORTS[kind];
    const way = roam && placeOf(find, ticksLeft - 1).x < spot.x ? -1 : 1;
    shadow(pen, vec.add(spot, xy(3, 4)), radius * 1.35, radius * 1.3, 0.4);
    const pose = { ...spot, angle: roam ? 0 : 0.5 * Math.sin(id * 5), scale: xy(way, 1) };
    inShape(pen, pose, () => stampFind(stage, pen, kind));
    const glint = thereAndBack(progress((stage.timeMs + 700 * id) % 3600, 0, 500));
    if (worth > 50 && glint > 0)
      star(pen, vec.add(spot, xy(-radius / 2, -radius / 2)), 8 * glint, '#ffffff', {
        points: 4,
        waist: 0.3,
      });
  }
}

function drawRig(stage: DigStage, pen: Pen, { previous, blend }: Frame<State>): void {
  const { state, tweens } = stage;
  const { claw, gear } = state;
  const rope = {
    angle: lerp(previous.claw.angle, claw.angle, blend),
    length: lerp(previous.claw.length, claw.length, blend),
  };
  if (claw.going === 'swinging') {
    const beam = gear.lamp ? foresee(state, rope.angle).line : { ...rope, length: 110 };
    line(pen, pathOf(beam), '#fff3b0a0', 2.5, [1, 9]);
  }
  const path = pathOf(rope);
  const [before, tip] = [at(path, path.length - 2), at(path, path.length - 1)];
  line(pen, path, '#3a2418', 4.2);
  line(pen, path, '#f0d9a8', 2.2, [5, 3]);
  inShape(pen, { ...tip, angle: vec.angleOf(vec.subtract(tip, before)) - PI / 2 }, () => {
    const { load } = claw;
    if (load)
      placed(pen, { y: SORTS[load.kind].radius * 0.8 }, () => stampFind(stage, pen, load.kind));
    drawClaw(pen, tweens.chase('gape', claw.going === 'up' ? 0 : 0.45, 30));
  });
  inShape(pen, ORIGIN, () => drawCamp(stage, pen, rope.length / 14));
}

/** The winch, which has made this much of a `turn`, its digger, and the bones that she has found. */
function drawCamp(stage: DigStage, pen: Pen, turn: number): void {
  const { claw, digger, dig, bones } = stage.state;
  drawWinch(pen, turn);
  const isStraining = claw.load !== null && SORTS[claw.load.kind].weight > 2;
  const feet = xy(-42, GROUND_Y);
  const handle = vec.subtract(vec.add(xy(0, -12), vec.fromAngle(turn + PI, 10)), feet);
  placed(pen, feet, () => drawDigger(pen, digger, handle, isStraining));
  for (const [place, bone] of BONES.entries()) {
    if (dig < SORTS[bone].from) continue;
    const scale = xy(place === 2 ? -0.7 : 0.7, 0.7);
    const opacity = bones.includes(bone) ? 1 : 0.3;
    placed(pen, { x: 104 - 28 * place, y: 2, scale, opacity }, () => stampFind(stage, pen, bone));
  }
}

function drawBooks(stage: DigStage, pen: Pen, camera: Camera): void {
  const { purse, dig, ticksLeft } = stage.state;
  const rent = rentOf(dig);
  const [share, color] = [Math.min(1, purse / rent), purse >= rent ? '#3fbf5a' : '#f2a21f'];
  const seconds = Math.ceil(ticksLeft / TICKS_PER_SECOND);
  const dial = (): void =>
    drawDial(pen, ORIGIN, 11, ticksLeft / DIG_TICKS, seconds > 5 ? '#ffe14d' : '#ff5c5c', 6);
  const isHung = drawWings(stage, pen, {
    field: areaOnStage(camera, rect(-HALF_WIDTH, 0, 2 * HALF_WIDTH, 0)),
    color: '#c9803f',
    left: [
      meterSign(pen, t('Rent'), share, color, `${formatScore(purse)} / ${formatScore(rent)}`),
      countSign(pen, t('Dig', { context: 'a round of mining' }), formatScore(dig), () =>
        drawClaw(pen, 0.45),
      ),
    ],
    right: [countSign(pen, t('Seconds'), formatScore(seconds), dial)],
  });
  if (isHung) return;
  drawMeter(pen, rect(8, 9, 168, 24), share, color, t('Rent {purse} / {rent}', { purse, rent }));
  drawTally(pen, xy(stage.size.width - 50, 22), formatScore(seconds), dial);
}

export function drawScene(stage: DigStage, pen: Pen, frame: Frame<State>): void {
  const camera = cameraFor(stage.size);
  const site = Math.floor((stage.state.dig - 1) / 2) % SITES.length;
  drawBackdrop(
    stage,
    pen,
    (picture, area) => camera.look(picture, () => drawDesert(picture, sightOf(camera, area), site)),
    `site ${site}`,
  );
  camera.look(pen, () => {
    drawFinds(stage, pen);
    drawRig(stage, pen, frame);
  });
  drawBooks(stage, pen, camera);
}
