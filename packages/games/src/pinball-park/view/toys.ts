/** The moving parts, and the visitors. Each is drawn round the origin. */
import { at, range, TAU, vec } from '@playloft/engine/rules';
import {
  arc,
  box,
  disc,
  line,
  linear,
  ORIGIN,
  oval,
  type Pen,
  placed,
  polygon,
  radial,
  rect,
  shadow,
  shape,
  sphere,
  star,
  xy,
} from '@playloft/engine/stage';
import { INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import type { TableId } from '../state';
import { BALL_RADIUS, ROTOR_REACH } from '../tables';

const COATS = ['#ff5d73', '#ffd23f', '#4fd6c0', '#8fb4ff', '#ff9a3d'];
const FACES = ['#ffd9b8', '#c98a5c', '#8a5a3a', '#f2bd94'];

export function drawBall(pen: Pen): void {
  shadow(pen, xy(3, 4), 11, 10, 0.5);
  disc(pen, ORIGIN, BALL_RADIUS + 0.5, {
    fill: radial(pen, ORIGIN, 10, ['#ffffff', '#dfe7f7', '#6f7ba3'], xy(-3, -4)),
    stroke: INK,
    width: 0.7,
  });
  shape(pen, 'M-8.4 1.5Q0 5.5 8.4 0Q7 4.6 0 5.4Q-6 5.4-8.4 1.5z', '#3a356880');
  arc(pen, ORIGIN, 7.6, [0.7, 2.2], { stroke: '#ffb3e0', width: 1 });
  oval(pen, xy(-3, -4), 2.8, 2, '#ffffff');
}

/** It points right, from its pivot. */
export function drawFlipper(pen: Pen, color: string): void {
  const blade = 'M0-9L59-5.5A5.5 5.5 0 0 1 59 5.5L0 9A9 9 0 0 1 0-9z';
  placed(pen, { x: 1, y: 3 }, () => shape(pen, blade, '#00000050'));
  shape(pen, blade, {
    fill: linear(pen, xy(0, -9), xy(0, 9), ['#ffffff', '#d9d2f0']),
    stroke: color,
    width: 3,
  });
  disc(pen, ORIGIN, 3.5, outlined('#ffd23f', 1));
}

export function drawBumper(pen: Pen, table: TableId): void {
  shadow(pen, xy(3, 5), 26, 24, 0.5);
  if (table === 'ghost') {
    for (const width of [21, 14, 6]) oval(pen, ORIGIN, width, 19, lit(pen, '#ff8a1f', 22, 1.2));
    shape(pen, 'M-2-18l2-6l4 1l-1 6z', outlined('#5fae3a', 1));
    return shape(
      pen,
      'M-12-2l5-7l4 7zM12-2l-5-7l-4 7zM-12 4l5 3l3-2l4 3l4-3l3 2l5-3Q0 22-12 4z',
      outlined('#fff06a', 1),
    );
  }
  for (const gore of range(10)) {
    const [from, to] = [(gore * TAU) / 10, ((gore + 1) * TAU) / 10];
    const paint = gore % 2 ? '#fff3dc' : '#f0364f';
    disc(pen, vec.fromAngle((from + to) / 2, 17), 5.6, outlined(paint, 1));
    polygon(pen, [ORIGIN, vec.fromAngle(from, 18), vec.fromAngle(to, 18)], paint);
  }
  disc(
    pen,
    ORIGIN,
    21,
    radial(pen, ORIGIN, 21, ['#ffffff60', '#ffffff00', '#30104050'], xy(-7, -8)),
  );
  sphere(pen, ORIGIN, 5, '#ffd23f');
}

export function drawTarget(pen: Pen, table: TableId): void {
  if (table === 'ghost') {
    shape(pen, 'M-11 12V-2A11 11 0 0 1 11-2V12L6 8L2 12L-2 8L-6 12z', lit(pen, '#eef2ff', 16, 1.2));
    mirrored(pen, () => oval(pen, xy(4, -3), 2, 3, INK));
    return;
  }
  shape(pen, 'M8-9l7 2l-7 3z', outlined('#ff7b2e', 1));
  shape(pen, 'M-13-2Q-7 2-3-1A7 7 0 1 1 7-1Q14 10 0 11Q-13 11-13-2z', lit(pen, '#ffdd33', 14, 1.2));
  disc(pen, xy(4, -8), 1.5, INK);
}

export function drawBone(pen: Pen): void {
  mirrored(pen, () => {
    for (const y of [-3, 3]) disc(pen, xy(ROTOR_REACH - 1, y), 4.5, outlined('#fff3dc', 1.2));
  });
  line(pen, [xy(-ROTOR_REACH, 0), xy(ROTOR_REACH, 0)], '#fff3dc', 7);
  sphere(pen, ORIGIN, 4, '#b57bff');
}

export function drawVisitor(pen: Pen, index: number): void {
  box(pen, rect(-4.5, 1, 9, 9), [5, 5, 1, 1], outlined(at(COATS, index % COATS.length), 0.8));
  disc(pen, xy(0, -2), 4.2, outlined(at(FACES, index % FACES.length), 0.8));
  arc(pen, xy(0, -2), 3.6, [3.5, 5.9], { stroke: index % 3 ? '#4a2a20' : '#e8a020', width: 2 });
  for (const x of [-1.5, 1.5]) disc(pen, xy(x, -1.4), 0.7, INK);
}

export function drawBigWheel(pen: Pen, color: string, turn = 0): void {
  line(pen, [xy(-36, 84), ORIGIN, xy(36, 84)], color, 4);
  for (const radius of [60, 38]) disc(pen, ORIGIN, radius, { stroke: color, width: 2.4 });
  for (const car of range(10)) {
    const rim = vec.fromAngle(turn + (car * TAU) / 10, 60);
    line(pen, [ORIGIN, rim], color, 1.4);
    box(pen, rect(rim.x - 7, rim.y + 1, 14, 11), [2, 2, 7, 7], at(COATS, car % COATS.length));
  }
  star(pen, ORIGIN, 11, color);
}
