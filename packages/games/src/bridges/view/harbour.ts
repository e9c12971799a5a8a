import {
  box,
  darken,
  disc,
  downward,
  lighten,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  type Rect,
  rectAround,
  shape,
  sphere,
  xy,
} from '@playloft/engine/stage';
import { sprinkle } from '../../kits/arcade/view/scenery';
import { drawEye, lit, mirrored, outlined } from '../../kits/arcade/view/toon';

const SUMMER = { sea: '#28a8d8', turf: '#a8e070', cliff: '#d9b880' };
const WATERS: Record<string, typeof SUMMER> = {
  summer: SUMMER,
  heather: { sea: '#3a78b8', turf: '#e0b8f0', cliff: '#9a90a8' },
  ice: { sea: '#1f5f98', turf: '#f7fcff', cliff: '#9fd4f0' },
};

/** 44 units across. A flag flies once it has all its bridges. */
export function drawIsle(pen: Pen, look: string, isDone: boolean): void {
  const { turf, cliff } = WATERS[look] ?? SUMMER;
  oval(pen, xy(0, 4), 25, 22, '#ffffff70');
  shape(pen, 'M-21-2v7q2 16 21 17t21-17v-7z', outlined(cliff, 1.3));
  shape(
    pen,
    'M-21-2q0-12 10-16t22 0 10 16-10 15-22 0-10-15z',
    lit(pen, isDone ? '#ffe06b' : turf, 26, 1.3),
  );
  if (isDone) shape(pen, 'M14-10v-18l12 5-12 5', outlined('#f0403a', 1.3));
}

export function drawLookPortrait(pen: Pen, value: string): void {
  disc(pen, ORIGIN, 46, (WATERS[value] ?? SUMMER).sea);
  placed(pen, { scale: 1.4 }, () => drawIsle(pen, value, false));
}

/** Along the x axis, `length` long. */
export function drawSpans(
  pen: Pen,
  count: number,
  length: number,
  width: number,
  isStone: boolean,
): void {
  if (count === 0) {
    if (isStone) return shape(pen, 'M-9 6l3-11 6 3 4-7 6 15z', outlined('#9a9ab0', 1.2));
    return sphere(pen, ORIGIN, 5, '#ff5a4a');
  }
  for (const y of count === 1 ? [0] : [-0.62 * width, 0.62 * width]) {
    box(pen, rectAround(xy(1, y + 3), length, width), 0, '#0a306040');
    box(
      pen,
      rectAround(xy(0, y), length, width),
      1,
      outlined(isStone ? '#c4c4d4' : '#e8b068', 1.3),
    );
    for (let x = 3 - length / 2; x < length / 2; x += 5)
      line(pen, [xy(x, y - width / 2), xy(x, y + width / 2)], '#5a341860', 1);
  }
}

/** She stands on a rock at the origin. */
export function drawPuffin(pen: Pen, flap: number): void {
  shape(pen, 'M-36 2l8-15 20-4 24 2 18 17z', lit(pen, '#9a9ab0', 26, 1.5));
  mirrored(pen, () => {
    oval(pen, xy(8, -15), 8, 3.5, outlined('#ff8a1f', 1.2));
    placed(pen, { x: 17, y: -50, angle: -0.2 - flap }, () =>
      oval(pen, xy(2, 13), 6, 15, outlined('#3a3658', 1.3)),
    );
  });
  oval(pen, xy(0, -40), 20, 25, lit(pen, '#3a3658', 24, 1.5, xy(0, -40)));
  oval(pen, xy(1, -35), 14, 18, '#ffffff');
  disc(pen, xy(0, -68), 17, outlined('#3a3658', 1.5));
  oval(pen, xy(3, -67), 12, 12.5, '#ffffff');
  shape(pen, 'M10-76q18 2 20 12q-8 8-20 6z', lit(pen, '#ff6a1f', 14, 1.3, xy(18, -67)));
  shape(pen, 'M13-75v16', { stroke: '#ffd23f', width: 3 });
  drawEye(pen, xy(2, -69), 3.6, xy(0.5, 0.5));
}

export function drawSound(pen: Pen, area: Rect, look: string): void {
  const { sea } = WATERS[look] ?? SUMMER;
  box(pen, area, 0, downward(pen, area, [lighten(sea, 0.22), sea, darken(sea, 0.18)]));
  sprinkle(area, 60, (spot) =>
    placed(pen, spot, () => shape(pen, 'M-8 0q4-3 8 0t8 0', { stroke: '#ffffff30', width: 1.4 })),
  );
  placed(pen, { x: area.x + area.width - 58, y: area.y + 76 }, () => {
    oval(pen, xy(0, 8), 28, 5, '#ffffff60');
    shape(pen, 'M0-4V-46L22-4zM-4-4V-36L-20-4z', outlined('#ffffff', 1.1));
    shape(pen, 'M-24-1H26L17 9H-17z', outlined('#f0483a', 1.2));
  });
}
