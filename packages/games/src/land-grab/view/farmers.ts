import { range, TAU, vec } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  rect,
  shadow,
  shape,
  xy,
} from '@playloft/engine/stage';
import { drawEye, INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import { type FarmerName, FARMERS } from '../state';

/** Of each farmer's land. */
export const COLORS: Record<FarmerName, string> = {
  hen: '#ffc62e',
  pig: '#ff7a8f',
  sheep: '#a98bff',
  cow: '#3fb8f2',
  goat: '#ff7f35',
};

/** Deep enough to stand out from her own crops. */
const PAINTS: Record<FarmerName, string> = {
  hen: '#e8302f',
  pig: '#b8206b',
  sheep: '#5a2fc2',
  cow: '#1557c9',
  goat: '#1f7a45',
};

const HEADS: Record<FarmerName, (pen: Pen) => void> = {
  hen(pen) {
    shape(pen, 'M-7-10Q-11-20-4-17Q0-25 4-17Q11-20 7-10z', outlined('#f0383c', 1.2));
    disc(pen, ORIGIN, 13, lit(pen, '#fffaf0', 18, 1.4));
    oval(pen, xy(0, 10), 2.6, 3.6, '#f0383c');
    shape(pen, 'M-5 3Q0 0 5 3L0 9z', outlined('#ffa81f', 1));
  },
  pig(pen) {
    mirrored(pen, () => shape(pen, 'M4-11L15-16 13-3z', outlined('#ff9fb0', 1.2)));
    disc(pen, ORIGIN, 13, lit(pen, '#ffc0c9', 15, 1.4));
    oval(pen, xy(0, 6), 6.5, 4.5, outlined('#ff8fa5', 1));
    mirrored(pen, () => disc(pen, xy(2.3, 6), 1.1, INK));
  },
  sheep(pen) {
    for (const curl of range(9))
      disc(pen, vec.fromAngle((curl * TAU) / 9, 11), 5.5, {
        fill: '#ffffff',
        stroke: '#9a94b5',
        width: 1,
      });
    mirrored(pen, () => oval(pen, xy(14, 0), 5, 2.6, '#6b5f7a'));
    oval(pen, xy(0, 1), 10, 11, '#857894');
    shape(pen, 'M-2.5 6L0 8 2.5 6', { stroke: INK, width: 1.3 });
  },
  cow(pen) {
    mirrored(pen, () =>
      shape(
        pen,
        'M6-10Q12-12 11-19Q17-11 11-6zM12-5Q21-7 19-1Q15 2 12 0z',
        outlined('#f5dfae', 1.1),
      ),
    );
    disc(pen, ORIGIN, 13, lit(pen, '#ffffff', 20, 1.4));
    shape(pen, 'M1-12Q13-11 12 0Q2 3 1-12z', '#4a4058');
    oval(pen, xy(0, 8), 9.5, 5.5, outlined('#ffb8b8', 1));
    mirrored(pen, () => disc(pen, xy(3.5, 7.5), 1.1, INK));
  },
  goat(pen) {
    mirrored(pen, () =>
      shape(pen, 'M3-10Q6-24 16-18Q9-18 9-8zM11-4L20 1 11 3z', outlined('#a8845c', 1.1)),
    );
    shape(pen, 'M-4 10L0 21 4 10z', outlined('#fff3e0', 1));
    oval(pen, ORIGIN, 11.5, 13, lit(pen, '#e8d2b0', 15, 1.4));
    shape(pen, 'M-3 5L0 8 3 5M0 8V10', { stroke: INK, width: 1.3 });
  },
};

export function drawHead(pen: Pen, name: FarmerName): void {
  HEADS[name](pen);
  for (const x of [-5, 5]) drawEye(pen, xy(x, -2.5), 3.3);
}

/** Seen from above, driving east, about 54 units long. */
export function drawTractor(pen: Pen, name: FarmerName): void {
  const color = PAINTS[name];
  shadow(pen, xy(1, 2), 34, 27, 0.5);
  mirrored(pen, (side) =>
    placed(pen, { scale: xy(side, side) }, () => {
      for (const [x, y, length, width] of [
        [-24, 11, 26, 11],
        [11, 9, 15, 7],
      ] as const) {
        box(pen, rect(x, y, length, width), 4, outlined('#3d3550', 1.2));
        line(
          pen,
          [xy(x + 3, y + width / 2), xy(x + length - 2, y + width / 2)],
          '#6f668a',
          2.5,
          [0.5, 4.5],
        );
      }
    }),
  );
  box(pen, rect(-2, -9, 31, 18), [2, 7, 7, 2], lit(pen, color, 22, 1.4));
  box(pen, rect(-22, -14, 23, 28), 6, lit(pen, color, 22, 1.4));
  shape(pen, 'M14-4H24M14 0H25M14 4H24', { stroke: darken(color, 0.45), width: 1.3 });
  for (const y of [-6.5, 6.5]) disc(pen, xy(28, y), 2.6, outlined('#fffbe0', 0.9));
}

/** The driver stays upright, whichever way the tractor points. */
export function drawDriving(pen: Pen, name: FarmerName, angle: number): void {
  placed(pen, { angle }, () => drawTractor(pen, name));
  placed(pen, vec.add(vec.fromAngle(angle, -8), xy(0, -6)), () => drawHead(pen, name));
}

export function drawPortrait(pen: Pen, value: string): void {
  placed(pen, { scale: 1.6 }, () =>
    drawDriving(pen, FARMERS.find((name) => name === value) ?? 'hen', 0.5),
  );
}
