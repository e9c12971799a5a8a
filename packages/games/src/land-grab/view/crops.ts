/** What grows and lives on a farm, drawn for a cell of 32 units around the origin. */
import { range, TAU, vec } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  glow,
  lighten,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  rect,
  shadow,
  shape,
  star,
  xy,
} from '@playloft/engine/stage';
import { drawEye, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import type { FarmerName } from '../state';
import { COLORS } from './farmers';

export const CELL = 32;
export type Growth = 'sprout' | 'leafy' | 'ripe';
const LEAF = '#3fa83f';

const CROPS: Record<FarmerName, (pen: Pen) => void> = {
  hen(pen) {
    star(
      pen,
      ORIGIN,
      12,
      { fill: '#fff04d', stroke: '#c97a0a', width: 1 },
      { points: 11, waist: 0.66 },
    );
    disc(pen, ORIGIN, 5.2, lit(pen, '#8a4f22', 5, 0.8));
  },
  pig(pen) {
    shape(pen, 'M-9-4Q-8-9 0-8Q8-9 9-4Q8 6 0 11Q-8 6-9-4z', lit(pen, '#f01f3f', 10, 1));
    for (const seed of [xy(-4, -1), xy(3, -2), xy(0, 4)]) disc(pen, seed, 0.9, '#fff0a8');
    star(pen, xy(0, -8), 5, LEAF);
  },
  sheep(pen) {
    for (const grape of [xy(0, 8), xy(-4, 2), xy(4, 2), xy(-7, -5), xy(0, -5), xy(7, -5)])
      disc(pen, grape, 4.4, lit(pen, '#7434d9', 4, 0.8, grape));
  },
  cow(pen) {
    for (const petal of range(5))
      disc(pen, vec.fromAngle((petal * TAU) / 5, 6.5), 4.8, {
        fill: '#ffffff',
        stroke: '#2a78c2',
        width: 0.8,
      });
    disc(pen, ORIGIN, 3.6, '#ffd23f');
  },
  goat(pen) {
    for (const width of [11.5, 7.5, 3])
      oval(pen, xy(0, 1), width, 9.5, lit(pen, '#ffa31f', 11, 0.9));
    line(pen, [xy(0, -7), xy(2, -12)], '#2f7a2f', 3);
  },
};

export function drawCrop(pen: Pen, name: FarmerName, growth: Growth): void {
  const scale = { sprout: 0.45, leafy: 0.8, ripe: 1.05 }[growth];
  placed(pen, { y: 6, scale }, () =>
    mirrored(pen, () =>
      shape(pen, 'M0 2Q1-12 13-9Q13 3 0 2z', { fill: LEAF, stroke: '#1f6b2f', width: 1 }),
    ),
  );
  if (growth === 'ripe') placed(pen, { y: -2 }, () => CROPS[name](pen));
}

/** Its front edge shows where the cell below is not the same farmer's. */
export function drawPlot(pen: Pen, name: FarmerName, growth: Growth): void {
  const color = COLORS[name];
  box(pen, rect(-16.5, 10, 33, 11), 0, darken(color, 0.4));
  box(pen, rect(-16.5, -17, 33, 33), 0, color);
  box(pen, rect(-16.5, 6, 33, 6), 0, darken(color, 0.09));
  box(pen, rect(-16.5, -12, 33, 3), 0, lighten(color, 0.2));
  drawCrop(pen, name, growth);
}

export function drawCanopy(pen: Pen, color: string): void {
  shadow(pen, xy(4, 8), 25, 20, 0.4);
  for (const [radius, tint, lift] of [
    [14, darken(color, 0.18), 0],
    [9, color, -2],
    [4, lighten(color, 0.22), -4],
  ] as const) {
    const puffs = range(8).map((puff) =>
      vec.add(vec.fromAngle((puff * TAU) / 8 + radius, radius), xy(lift / 2, lift)),
    );
    for (const puff of puffs) disc(pen, puff, 7.6, darken(tint, 0.3));
    for (const puff of puffs) disc(pen, puff, 6.6, tint);
  }
}

export function drawSack(pen: Pen): void {
  glow(pen, ORIGIN, 30, '#ffffff', 0.8);
  shape(
    pen,
    'M-5-9L-10-17Q0-13 10-17L5-9Q16-2 14 10Q12 15 0 15Q-12 15-14 10Q-16-2-5-9z',
    lit(pen, '#e3bd80', 16, 1.4),
  );
  line(pen, [xy(-6, -9), xy(6, -9)], '#c2302f', 2.6);
  placed(pen, { y: 1, scale: 0.8 }, () => drawCrop(pen, 'hen', 'leafy'));
}

/** It flies up the page. */
export function drawCrow(pen: Pen, spread: number): void {
  mirrored(pen, () =>
    placed(pen, { scale: xy(spread, 1) }, () =>
      shape(pen, 'M2-6Q18-16 30-2L24-1 26 4 19 3 19 8 12 5 2 7z', lit(pen, '#3a3560', 24, 1.2)),
    ),
  );
  shape(pen, 'M-4 8L-8 21H8L4 8z', outlined('#2c2848', 1));
  shape(pen, 'M-4-15L0-26 4-15z', outlined('#ffb21f', 1));
  oval(pen, xy(0, -2), 8, 15, lit(pen, '#3a3560', 15, 1.2));
  for (const x of [-4, 4]) drawEye(pen, xy(x, -10), 3.2, xy(0, -1));
}

export function drawRabbit(pen: Pen): void {
  mirrored(pen, () => {
    oval(pen, xy(5, -17), 3.8, 10, outlined('#e6dcd2', 1.1));
    oval(pen, xy(5, -17), 1.6, 7, '#ffb3b8');
  });
  oval(pen, xy(0, 7), 11, 9, lit(pen, '#d9cdc2', 14, 1.2));
  disc(pen, xy(0, -3), 9, lit(pen, '#efe6dc', 12, 1.2));
  for (const x of [-3.6, 3.6]) drawEye(pen, xy(x, -4), 2.4);
  disc(pen, xy(0, 0.5), 1.6, '#ff7f96');
}
