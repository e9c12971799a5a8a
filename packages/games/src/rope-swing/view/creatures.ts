/** What grows and flies along the river, each drawn round the origin. */
import { lerp, range, TAU, type Vec, vec } from '@playloft/engine/rules';
import {
  box,
  disc,
  glow,
  line,
  linear,
  ORIGIN,
  oval,
  type Pen,
  placed,
  polygon,
  rect,
  shape,
  star,
  xy,
} from '@playloft/engine/stage';
import { drawCloud } from '../../kits/arcade/view/scenery';
import { drawEye, drawLimb, INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import { drawHeart } from '../../kits/gauges/view/gauges';
import { LILY_HALF_WIDTH, PUFFBALL_RADIUS } from '../rules';
import { type Fruit, type Hue, RIVER } from '../state';
import { GEYSER } from '../wildlife';
import { drawPattern, HUES } from './chameleon';

export function drawFruit(pen: Pen, { kind, hue }: Pick<Fruit, 'kind' | 'hue'>): void {
  const outline =
    kind === 'ripe'
      ? 'M0-23A23 23 0 1 0 18 14Q8 12 12 4Q5-3 13-7Q10-15 17-16A23 23 0 0 0 0-23z'
      : 'M0-23a23 23 0 1 0 .1 0z';
  shape(pen, outline, lit(pen, HUES[hue], 23, 2.4));
  placed(pen, { x: kind === 'ripe' ? -5 : 0, scale: 0.9 }, () => drawPattern(pen, hue));
  shape(
    pen,
    'M0-22Q-6-38-24-32Q-16-18 0-22Q8-36 20-30Q14-20 0-22z',
    outlined(kind === 'ripe' ? '#b5793a' : '#4fc24a', 2),
  );
}

export function drawHummingbird(pen: Pen, flap: number): void {
  shape(pen, 'M18-6Q12-20-2-14Q-10-4-34-6L-26 4Q-4 18 10 4L42-4z', lit(pen, '#b06cf0', 26, 2));
  placed(pen, { x: -4, y: -6, angle: flap }, () =>
    shape(pen, 'M0 0Q-8-34-30-34Q-26-8 0 0z', outlined('#e9d5ff', 2)),
  );
  drawEye(pen, xy(9, -7), 3.6, xy(1, 0));
}

export function drawWasp(pen: Pen, hue: Hue, isDozing: boolean, flap: number): void {
  if (!isDozing)
    star(
      pen,
      ORIGIN,
      47,
      { fill: '#ff2d4d40', stroke: '#ff2d4d', width: 2 },
      { points: 12, waist: 0.8 },
    );
  for (const tilt of [-0.1, 0.6]) {
    placed(pen, { y: -10, angle: tilt + flap }, () =>
      oval(pen, xy(0, -16), 8, 17, { fill: '#eafaffc0', stroke: '#5b7fa8', width: 1.5 }),
    );
  }
  shape(pen, 'M26-4L42 4L26 8z', INK);
  oval(pen, xy(8, 2), 22, 17, lit(pen, HUES[hue], 26, 2.4));
  placed(pen, { x: 10, y: 2, scale: 0.9 }, () => drawPattern(pen, hue));
  disc(pen, xy(-18, 0), 14, lit(pen, HUES[hue], 26, 2.4));
  if (isDozing) return shape(pen, 'M-27-2q5 6 11 0', { stroke: INK, width: 2.6 });
  drawEye(pen, xy(-21, -1), 6.5, xy(-1, 0));
  shape(pen, 'M-29-5L-13-11', { stroke: INK, width: 3.4 });
}

export function drawFly(pen: Pen): void {
  glow(pen, ORIGIN, 22, '#fff59a', 0.7);
  mirrored(pen, () => oval(pen, xy(7, -6), 7, 4, '#ffffffd0'));
  oval(pen, ORIGIN, 6, 8, outlined('#ffe94a', 2));
}

export function drawLily(pen: Pen): void {
  const reach = LILY_HALF_WIDTH + 10;
  box(pen, rect(-reach, -8, 2 * reach, 24), [2, 2, 14, 14], outlined('#d1508a', 2.4));
  for (const rib of range(9))
    line(pen, [xy(rib * 22 - 88, 2), xy(rib * 21 - 84, 14)], '#8c2a5c', 2);
  oval(pen, xy(0, -8), reach, 11, lit(pen, '#7fdc4f', 90, 2.4));
  shape(pen, 'M-70-8H70M-40-14L40-2M-40-2L40-14', { stroke: '#3f9a35', width: 1.6 });
}

export function drawPuffball(pen: Pen): void {
  disc(pen, ORIGIN, PUFFBALL_RADIUS, lit(pen, '#c58cf2', PUFFBALL_RADIUS, 3));
  for (const spot of range(7))
    disc(pen, vec.fromAngle(spot * 2.4, 11 * Math.sqrt(spot + 0.6)), 7 - spot / 2, '#fff0ff');
}

/** A spout from a cone of rock, which stands on the origin. */
export function drawGeyser(pen: Pen, timeMs: number): void {
  const top = GEYSER.top - RIVER + 10 * Math.sin(timeMs / 170);
  const water = linear(pen, xy(0, top), ORIGIN, ['#ffffffd0', '#8fe8ffb0']);
  polygon(
    pen,
    [xy(-14, -30), xy(-26, top / 2), xy(-46, top), xy(46, top), xy(26, top / 2), xy(14, -30)],
    water,
  );
  for (const wisp of range(7)) {
    const rise = (timeMs / 520 + wisp * 0.37) % 1;
    const spotAt = (share: number): Vec => xy((wisp - 3) * (3 + 10 * share), lerp(-30, top, share));
    line(pen, [spotAt(rise * 0.85), spotAt(rise * 0.85 + 0.15)], '#ffffff', 3.5);
    disc(
      pen,
      xy((wisp - 3) * (16 + 14 * rise), top + 130 * rise * (rise - 0.4)),
      6 * (1 - rise),
      '#e4faff',
    );
  }
  drawCloud(pen, { y: top, scale: 1.6 });
  shape(pen, 'M-58 8Q-34-6-22-38Q0-30 22-38Q34-6 58 8z', lit(pen, '#b5856a', 56, 2.4));
  shape(pen, 'M-12-28q-2 16-12 26M8-28q0 14 8 24', { stroke: '#ffe9c9', width: 3 });
}

export function drawPerch(pen: Pen): void {
  shape(pen, 'M-52 30Q0 22 50 28Q56 36 46 40Q0 36-52 44z', lit(pen, '#a56a38', 60, 2.4));
  shape(pen, 'M44 30Q56 6 80 10Q72 34 44 30z', outlined('#4fc24a', 2));
}

export function drawHoop(pen: Pen): void {
  oval(pen, ORIGIN, 26, 54, { fill: '#fff59a30', stroke: '#2f8a45', width: 9 });
  for (const flower of range(10)) {
    const { x, y } = vec.fromAngle((flower * TAU) / 10);
    star(pen, xy(26 * x, 54 * y), 10, outlined(flower % 2 ? '#ffffff' : '#ffd23f', 1.5), {
      waist: 0.7,
    });
  }
  shape(pen, 'M-9-12L3 0L-9 12M2-12L14 0L2 12', { stroke: '#ffffff', width: 4 });
}

export function drawDragonfly(pen: Pen, flap: number): void {
  glow(pen, ORIGIN, 52, '#ffb3c8', 0.7);
  for (const tilt of [-0.7, -0.1, 2.6, 3.3])
    placed(pen, { angle: tilt + flap / 2 }, () =>
      oval(pen, xy(0, -20), 7, 19, { fill: '#eafaffd0', stroke: '#5b7fa8', width: 1.5 }),
    );
  drawLimb(pen, [xy(-10, 0), xy(40, 4)], '#ff5f8f', 7);
  drawEye(pen, xy(-16, -1), 8, xy(-1, 0));
  placed(pen, { x: 44, y: 4, scale: 1.4 }, () => drawHeart(pen));
}
