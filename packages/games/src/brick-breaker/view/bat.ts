import { range, type Vec } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  downward,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  rect,
  shape,
  xy,
} from '@playloft/engine/stage';
import { drawEye, drawLimb, INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import { SPIDER_RADIUS } from '../spider';
import type { Bat } from '../state';

const FURS: Record<Bat, { fur: string; wing: string }> = {
  pip: { fur: '#b9825a', wing: '#ff8fb8' },
  dusk: { fur: '#6f6ad6', wing: '#b79bff' },
  ember: { fur: '#e8542c', wing: '#ffc24d' },
  frost: { fur: '#dff1ff', wing: '#6fd6ff' },
};
const WING = 'M8 2H44q2 10-3 19q-4-8-10-1q-5-7-11 1q-5-5-12 0z';

/** The rod that it carries lies along y = 0, and reaches `half` to either side. */
export function drawBat(pen: Pen, bat: Bat, half: number, flap: number, gaze: Vec): void {
  const { fur, wing } = FURS[bat];
  mirrored(pen, () =>
    placed(pen, { y: 5, scale: xy(half / 44, 0.8 + 0.35 * flap) }, () => {
      shape(pen, WING, lit(pen, wing, 30, 1.6, xy(24, 8)));
      shape(pen, 'M12 3l8 16M20 3l11 15', { stroke: darken(wing, 0.4), width: 1.1 });
    }),
  );
  const rod = rect(-half, 0, 2 * half, 9);
  box(pen, rod, 4.5, {
    fill: downward(pen, rod, ['#ffffff', '#ffe27a', '#d9902b']),
    stroke: '#5c3410',
    width: 1.5,
  });
  placed(pen, { y: 26 }, () => {
    mirrored(pen, () => {
      shape(pen, 'M4-11L17-22q4 12-2 21z', outlined(fur, 1.6));
      shape(pen, 'M9-10l6-6q1 6-1 10z', wing);
    });
    oval(pen, ORIGIN, 17, 14.5, lit(pen, fur, 18, 1.6));
    for (const side of [-1, 1]) drawEye(pen, xy(7 * side, -2), 5, gaze);
    oval(pen, xy(0, 4), 2.6, 1.8, INK);
    shape(pen, 'M-6 7q6 4 12 0', { stroke: INK, width: 1.3 });
    mirrored(pen, () => shape(pen, 'M2 9l1.5 4 1.5-4.6z', '#ffffff'));
  });
}

export function drawBatPortrait(pen: Pen, value: string): void {
  placed(pen, { y: -20 }, () => drawBat(pen, value as Bat, 46, 1, ORIGIN));
}

export function drawSpider(pen: Pen, wiggle: number, isHurt: boolean): void {
  mirrored(pen, () => {
    for (const leg of range(4)) {
      const lift = 4 * Math.sin(wiggle + leg * 1.7);
      drawLimb(
        pen,
        [
          xy(14, 0),
          xy(38 + 2 * leg, -22 + 13 * leg + lift),
          xy(52 - 2 * leg, -6 + 13 * leg - lift),
        ],
        '#5a3d8a',
        4,
      );
    }
  });
  disc(pen, ORIGIN, SPIDER_RADIUS, lit(pen, isHurt ? '#ff8fa8' : '#6d3fb0', SPIDER_RADIUS));
  shape(pen, 'M-12-25l-3-15 9 6 6-10 6 10 9-6-3 15q-12-4-24 0z', outlined('#ffc21f', 1.5));
  mirrored(pen, () => {
    drawEye(pen, xy(10, 0), isHurt ? 9 : 7.5, xy(0, 1));
    drawEye(pen, xy(21, -8), 3.4, xy(0, 1));
    line(pen, [xy(3, -7), xy(17, -13)], INK, 3);
    shape(pen, 'M4 17l3 9 4-11z', outlined('#ffffff', 1));
  });
  shape(pen, 'M-14 14q14 7 28 0', { stroke: INK, width: 2 });
}
