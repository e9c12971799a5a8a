/** A diner's counter from above, with the griddle on it. */
import { at, range, TAU, type Vec } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  fade,
  glow,
  type Grid,
  inset,
  line,
  linear,
  ORIGIN,
  type Pen,
  placed,
  radial,
  type Rect,
  rect,
  rectAround,
  shadow,
  shape,
  shifted,
  sphere,
  xy,
} from '@playloft/engine/stage';
import { sprinkle } from '../../kits/arcade/view/scenery';
import { lit, outlined } from '../../kits/arcade/view/toon';
import { drawWornPiece } from '../../kits/looks/view/worn';

export const SIDE_COLORS = ['#6b3420', '#ffc95c'] as const;
const GROOVE = [
  [1, '#ffffff24'],
  [0, '#1d2335a0'],
] as const;
const COUNTER = '#14a3a0';

/** Of radius 20. The dark side has a berry, and the golden side a pat of butter. */
export function drawPancake(pen: Pen, side: number): void {
  const color = at(SIDE_COLORS, side);
  const [rim, middle] = side === 0 ? ['#8f5233', '#4d2215'] : ['#fff0bd', '#f0a23a'];
  disc(pen, xy(0, 2), 19, darken(rim, 0.3));
  disc(
    pen,
    ORIGIN,
    19,
    radial(pen, ORIGIN, 19, [middle, [0.7, color], [0.86, rim], rim], xy(-3, -3)),
  );
  if (drawWornPiece(pen, ORIGIN, 15, side === 0)) return;
  for (const bubble of range(9)) {
    const [angle, reach] = [bubble * 2.4, 10 + (bubble % 3) * 2];
    disc(pen, xy(Math.cos(angle) * reach, Math.sin(angle) * reach), 0.9, fade(rim, 0.8));
  }
  if (side === 0) {
    sphere(pen, ORIGIN, 5.5, '#ff4d7a');
    shape(pen, 'M1-4q2-5 7-4q-1 5-7 4z', '#62d26f');
  } else {
    shape(pen, 'M-8-3q2-7 9-5t7 7-6 7q-3 5-6 0t-4-9z', '#c9701a90');
    placed(pen, { angle: 0.4 }, () =>
      box(pen, rectAround(ORIGIN, 9), 2, { fill: '#fffbc9', stroke: '#f2cf4d', width: 1 }),
    );
  }
}

export function drawSpatula(pen: Pen): void {
  box(pen, rect(-1, 8, 14, 128), 6, '#00000026');
  box(pen, rect(-3, 20, 6, 50), 2, '#aab6c4');
  box(pen, rect(-7, 60, 14, 70), 6, lit(pen, '#ff4d5e', 50, 1.2, xy(0, 90)));
  box(pen, rect(-22, -28, 44, 54), [5, 5, 14, 14], lit(pen, '#d5dee8', 40, 1.2));
  for (const slot of [-1, 0, 1]) box(pen, rectAround(xy(12 * slot, -2), 4.5, 34), 2, '#5f7484');
}

function drawDish(pen: Pen, radius: number, fill: string): void {
  shadow(pen, xy(5, 7), radius * 1.15, radius * 1.15, 0.35);
  disc(pen, ORIGIN, radius, outlined('#fffaf0', 1));
  disc(pen, ORIGIN, radius * 0.9, { stroke: '#ff4d5e', width: 2 });
  disc(pen, ORIGIN, radius * 0.74, fill);
}

const PROPS: ((pen: Pen) => void)[] = [
  (pen) => {
    drawDish(pen, 42, '#e9dfd0');
    for (const berry of range(13)) {
      const [angle, reach] = [berry * 2.4, 6.6 * Math.sqrt(berry)];
      sphere(
        pen,
        xy(Math.cos(angle) * reach, Math.sin(angle) * reach),
        7.5,
        berry % 3 ? '#ff4d7a' : '#5b6cf0',
      );
    }
  },
  (pen) => placed(pen, { x: -42, y: -8, angle: -1.4, scale: 0.9 }, () => drawSpatula(pen)),
  (pen) => {
    drawDish(pen, 42, '#efe6d8');
    box(pen, rect(20, -6, 24, 12), 6, outlined('#ffffff', 1));
    disc(pen, ORIGIN, 27, outlined('#ffffff', 1));
    disc(pen, ORIGIN, 22, radial(pen, ORIGIN, 22, ['#b9743f', '#6b3420']));
    shape(pen, 'M0 10C-17-1-8-14 0-5C8-14 17-1 0 10z', '#fff0d6');
  },
  (pen) => {
    drawDish(pen, 46, '#efe6d8');
    for (const layer of range(3))
      placed(pen, { x: 3 - 3 * layer, y: 3 - 3 * layer, scale: 1.6 }, () => drawPancake(pen, 1));
  },
];

export function drawCounter(pen: Pen, area: Rect, props: readonly Vec[]): void {
  box(
    pen,
    area,
    0,
    linear(pen, area, xy(area.width, area.height), ['#3fd0c4', COUNTER, darken(COUNTER, 0.3)]),
  );
  sprinkle(area, Math.round((area.width * area.height) / 2600), (spot, roll) =>
    placed(pen, { ...spot, angle: roll * TAU }, () =>
      shape(pen, 'M-11 5Q0-9 11 5Q0-2-11 5z', roll > 0.5 ? '#ffffff2e' : '#0a4a5c30'),
    ),
  );
  props.forEach((spot, index) => placed(pen, spot, () => at(PROPS, index % PROPS.length)(pen)));
}

export function drawGriddle(pen: Pen, { area, cellSize }: Grid): void {
  const lines = (length: number): number[] => range(Math.round(length / cellSize) - 1);
  const rim = inset(area, -8);
  box(pen, shifted(rim, 4, 8), 16, '#062c3860');
  box(
    pen,
    rim,
    14,
    linear(pen, rim, xy(rim.x + rim.width, rim.y + rim.height), [
      '#ffffff',
      '#9fb0c2',
      '#e8eff6',
      '#71839a',
    ]),
  );
  box(
    pen,
    area,
    7,
    linear(pen, area, xy(area.x + area.width, area.y + area.height), ['#75839b', '#4c566e']),
  );
  glow(pen, xy(area.x + area.width / 2, area.y + area.height / 2), area.width / 2, '#ff9d57', 0.25);
  for (const [shift, color] of GROOVE) {
    for (const step of lines(area.width)) {
      const x = area.x + (step + 1) * cellSize + shift;
      line(pen, [xy(x, area.y + 2), xy(x, area.y + area.height - 2)], color, 1.4);
    }
    for (const step of lines(area.height)) {
      const y = area.y + (step + 1) * cellSize + shift;
      line(pen, [xy(area.x + 2, y), xy(area.x + area.width - 2, y)], color, 1.4);
    }
  }
}
