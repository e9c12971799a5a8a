/** The hazards that are not people, on the origin at 50 units to the metre. */
import { range, TAU, vec } from '@playloft/engine/rules';
import {
  box,
  line,
  oval,
  type Pen,
  placed,
  rect,
  shape,
  linear,
  polygon,
  xy,
} from '@playloft/engine/stage';
import { drawEye, INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';

const SNOWBALL_RADIUS = 68;

export function drawCones(pen: Pen): void {
  for (const x of [-22, 22]) {
    placed(pen, { x }, () => {
      box(pen, rect(-16, -5, 32, 6), 3, outlined('#e0600f', 1.2));
      shape(pen, 'M-11-4L-3-33H3L11-4z', lit(pen, '#ff8a1f', 22, 1.2, xy(0, -16)));
      shape(pen, 'M-7.5-14L-5.5-22H5.5L7.5-14z', '#ffffff');
    });
  }
}

export function drawVolleyNet(pen: Pen): void {
  box(pen, rect(-46, -98, 92, 42), 0, '#1b164040');
  for (const strand of range(9))
    line(pen, [xy(10 * strand - 40, -98), xy(10 * strand - 40, -56)], '#ffffff', 1.2);
  shape(pen, 'M-46-87H46M-46-77H46M-46-67H46', { stroke: '#ffffff', width: 1.2 });
  for (const y of [-102, -59]) box(pen, rect(-46, y, 92, 7), 1, outlined('#ff4d6d', 1));
  for (const x of [-49, 44]) box(pen, rect(x, -106, 5, 107), 2, outlined('#2f6df5', 1.2));
  shape(pen, 'M-9-86L0-78 9-86M-9-76L0-68 9-76', { stroke: INK, width: 7 });
  shape(pen, 'M-9-86L0-78 9-86M-9-76L0-68 9-76', { stroke: '#ffe45e', width: 4 });
}

export function drawCrab(pen: Pen, timeMs: number): void {
  const shell = '#f0452f';
  mirrored(pen, (side) => {
    const step = Math.sin(timeMs / 70 + side);
    for (const leg of range(3))
      line(
        pen,
        [
          xy(14, -12),
          xy(28 + 3 * leg, -10 - 4 * leg),
          xy(27 + 6 * leg, -2 - 2 * step * (-1) ** leg),
        ],
        '#a8281c',
        3.5,
      );
    placed(pen, { x: 20, y: -22, angle: 0.4 + 0.2 * step }, () =>
      shape(pen, 'M0 2Q-14-10-6-24L0-13 6-25Q16-10 3 2z', outlined(shell, 1.3)),
    );
    line(pen, [xy(7, -24), xy(8, -34)], '#a8281c', 3);
  });
  oval(pen, xy(0, -16), 23, 14, lit(pen, shell, 24, 1.4, xy(0, -16)));
  for (const x of [-8, 8]) drawEye(pen, xy(x, -35), 4.6, xy(0, 0.6));
  shape(pen, 'M-6-15Q0-10 6-15', { stroke: INK, width: 1.8 });
}

export function drawLog(pen: Pen): void {
  shape(pen, 'M-14-24L-6-40 2-37-1-24z', outlined('#7a4a2a', 1.3));
  box(pen, rect(-44, -28, 84, 28), 11, lit(pen, '#8f5a32', 30, 1.5, xy(0, -14)));
  shape(pen, 'M-32-20H-8M2-17H22M-22-9H10', { stroke: '#5c3620', width: 1.8 });
  shape(pen, 'M-36-27Q-26-33-14-27Q-24-21-36-27z', '#9fd04a');
  oval(pen, xy(36, -14), 9, 14, outlined('#f2cf94', 1.4));
  oval(pen, xy(36, -14), 4, 7, { stroke: '#b98548', width: 1.5 });
}

export function drawIce(pen: Pen): void {
  shape(pen, 'M-45-2L-36-20-8-25 30-22 45-6 38 11 2 15-34 11z', {
    fill: '#55c4f5',
    stroke: '#2a7fd0',
    width: 2,
  });
  shape(pen, 'M-26 2L-10-16M-12 5L0-9M14 4L24-8', { stroke: '#ffffffd0', width: 3.5 });
}

export function drawSnowball(pen: Pen, rolled: number): void {
  placed(pen, { y: -SNOWBALL_RADIUS }, () => {
    const fill = linear(pen, xy(-30, -50), xy(40, 60), ['#ffffff', '#f2f8ff', '#a9c4ee']);
    const outline = range(26).map((corner) =>
      vec.fromAngle((corner * TAU) / 26, SNOWBALL_RADIUS + 2 * Math.sin(corner * 2.7 + rolled)),
    );
    polygon(pen, outline, { fill, stroke: '#5f7fc0', width: 2.5 });
    for (const lump of range(12)) {
      const turn = rolled + (lump * TAU * 5) / 12;
      const x = 48 * Math.sin(lump * 2.4);
      const y = 0.9 * Math.sqrt(SNOWBALL_RADIUS ** 2 - x ** 2) * Math.sin(turn);
      oval(pen, xy(x, y), 9 * Math.cos(turn), 6 * Math.cos(turn), lump % 4 ? '#b4cbf0' : '#8fabdc');
    }
  });
}
