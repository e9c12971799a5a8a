import { at, PI, range, vec, type Vec } from '@playloft/engine/rules';
import {
  blend,
  box,
  contains,
  darken,
  downward,
  glow,
  inset,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  type Placement,
  radial,
  type Rect,
  shape,
  sphere,
  star,
  xy,
} from '@playloft/engine/stage';
import { drawHills, sprinkle } from '../../kits/arcade/view/scenery';
import { drawEye, drawLimb, INK, lit, mirrored } from '../../kits/arcade/view/toon';
import { drawSun } from '../../kits/sports/view/horizons';

const FURS: Record<string, string> = { peach: '#ffa070', lime: '#a8e04a', violet: '#b88aff' };

export function drawWeaver(pen: Pen, look: string, wiggle: number, gaze = xy(-0.2, 0.6)): void {
  const fur = FURS[look] ?? '#ffa070';
  mirrored(pen, () =>
    range(4).forEach((leg) =>
      drawLimb(
        pen,
        [
          xy(12, 2 * leg),
          xy(28, -14 + 10 * leg + 2 * Math.sin(wiggle + leg)),
          xy(35 - leg, -2 + 10 * leg),
        ],
        darken(fur, 0.2),
        3.4,
      ),
    ),
  );
  star(pen, ORIGIN, 23, lit(pen, fur, 22, 1.4), { points: 18, waist: 0.9 });
  mirrored(pen, (side) => {
    drawEye(pen, xy(8, -2), 6.4, xy(side * gaze.x, gaze.y));
    oval(pen, xy(14, 8), 3.4, 2.2, '#ff5f8a80');
  });
  shape(pen, 'M-4 10q4 4 8 0', { stroke: INK, width: 1.6 });
}

export function drawLookPortrait(pen: Pen, value: string): void {
  placed(pen, { scale: 1.3 }, () => drawWeaver(pen, value, 0));
}

export function drawDew(pen: Pen, isFixed: boolean): void {
  if (isFixed) {
    star(pen, ORIGIN, 22, lit(pen, '#a8683a', 20, 1.3), { points: 5, waist: 0.45 });
    return sphere(pen, ORIGIN, 9, '#e8405a');
  }
  glow(pen, ORIGIN, 24, '#bff6ff', 0.45);
  shape(pen, 'M0-17C5-10 13-6 13 3A13 12 0 0 1-13 3C-13-6-5-10 0-17z', {
    fill: radial(pen, xy(0, 2), 17, ['#e8fdff', '#7fdcff', '#2f98e0'], xy(4, 9)),
    stroke: '#ffffff',
    width: 1.3,
  });
  shape(pen, 'M-8 2q0-6 5-9', { stroke: '#ffffff', width: 2.6 });
}

function drawLeaf(pen: Pen, placement: Placement, color: string): void {
  placed(pen, placement, () => {
    shape(pen, 'M0 0Q20-22 46 0Q20 22 0 0z', lit(pen, color, 24, 0.8, xy(22, 0)));
    shape(pen, 'M0 0H38M14 0l8-7M14 0l8 7M25 0l6-5M25 0l6 5', { stroke: '#0f4a3a60', width: 1 });
  });
}

function drawBerry(pen: Pen, spot: Vec): void {
  for (const seed of range(6))
    sphere(pen, vec.add(spot, vec.fromAngle(seed * 1.26, seed < 5 ? 5.5 : 0)), 4.6, '#8a3ac0');
}

/** A bramble from one corner to the next, whose leaves all grow away from the web. */
function drawBramble(pen: Pen, from: Vec, to: Vec): void {
  const heading = vec.angleOf(vec.subtract(to, from));
  const outward = vec.fromAngle(heading - PI / 2);
  const joints = range(15).map((joint) =>
    vec.add(
      vec.mix(from, to, (joint - 1) / 12),
      vec.scale(outward, 2.5 * Math.sin(1.1 * joint + heading)),
    ),
  );
  joints.forEach((joint, index) => {
    const roll = (index * 0.618 + Math.abs(heading)) % 1;
    const angle = heading - 0.35 - 2.4 * roll;
    drawLeaf(pen, { ...joint, angle, scale: 0.55 + 0.3 * roll }, blend('#2f9a58', '#9ad85a', roll));
  });
  drawLimb(pen, joints, '#8a5a38', 7);
  line(
    pen,
    joints.map((joint) => vec.add(joint, xy(-1, -1.5))),
    '#c08a58',
    2,
  );
  for (const joint of [at(joints, 1), at(joints, 9)])
    drawBerry(pen, vec.add(joint, vec.scale(outward, 6)));
}

/** Sunrise over a dark hedge, against which silk shows. */
export function drawHedgerow(pen: Pen, area: Rect, board: Rect): void {
  const top = Math.max(board.y - 30, area.y + 40);
  box(pen, area, 0, downward(pen, area, ['#ffd9a0', [0.2, '#f7a888'], '#3f8f88']));
  drawSun(pen, xy(area.x + area.width * 0.16, top - 6), 26, '#fff6d0');
  drawHills(pen, { ...area, y: top - 14 }, '#5aa088', 22, 5);
  drawHills(pen, { ...area, y: top + 8 }, '#1c5c60', 18, 7);
  const hedge = { ...area, y: top + 34 };
  box(pen, hedge, 0, downward(pen, hedge, ['#1c5c6000', '#0b2c40']));
  sprinkle(hedge, Math.round((area.width * area.height) / 2200), (spot, roll) => {
    const opacity = contains(inset(board, -20), spot) ? 0.07 : 0.45;
    drawLeaf(pen, { ...spot, angle: 9 * roll, scale: 0.7 + roll, opacity }, '#2f8f68');
  });
  sprinkle(hedge, 14, (spot, roll) => glow(pen, spot, 14 + 30 * roll, '#fff3c2', 0.12));
  const { x, y, width, height } = inset(board, -3);
  const corners = [xy(x, y), xy(x + width, y), xy(x + width, y + height), xy(x, y + height)];
  corners.forEach((corner, side) => drawBramble(pen, corner, at(corners, (side + 1) % 4)));
}
