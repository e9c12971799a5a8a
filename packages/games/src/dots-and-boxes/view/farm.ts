import { at, range, type Vec, vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  darken,
  disc,
  gridIn,
  inset,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  radial,
  type Rect,
  rect,
  rectAround,
  shadow,
  shape,
  xy,
} from '@playloft/engine/stage';
import { drawTree, sprinkle } from '../../kits/arcade/view/scenery';
import { lit, outlined } from '../../kits/arcade/view/toon';
import { type Field, type FieldId, fieldOf } from '../fields';

export const TIMBER = '#c98443';

export interface Plot {
  area: Rect;
  /** The side of a pen. */
  pitch: number;
  post(this: void, corner: Vec): Vec;
  pen(index: number): Rect;
}

export function plotIn(room: Rect, field: Field): Plot {
  const { area, cellSize: pitch } = gridIn(inset(room, 14), field.size);
  const post = (corner: Vec): Vec => vec.add(area, vec.scale(corner, pitch));
  return {
    area,
    pitch,
    post,
    pen: (index) => ({ ...post(at(field.pens, index)), width: pitch, height: pitch }),
  };
}

export function drawPost(pen: Pen, spot: Vec, scale: number): void {
  placed(pen, { ...spot, scale }, () => {
    shadow(pen, xy(3, 5), 9, 5);
    box(pen, rect(-5.5, -7, 11, 14), 4, outlined('#9a6234', 1.1));
    oval(pen, xy(0, -6), 5.5, 4, outlined('#f5d7a1', 1));
    oval(pen, xy(0, -6), 2.4, 1.6, { stroke: '#c9975a', width: 0.8 });
  });
}

/** Two rails, which run a little past the middle of each post. */
export function drawFence(pen: Pen, from: Vec, to: Vec, scale: number, color = TIMBER): void {
  const apart = vec.scale(from.x === to.x ? xy(2.6, 0) : xy(0, 3.2), scale);
  const rail = (shift: Vec): Vec[] => [vec.add(from, shift), vec.add(to, shift)];
  line(pen, rail(xy(2 * scale, 5 * scale)), '#1d3d1030', 9 * scale);
  for (const shift of [vec.scale(apart, -1), apart]) {
    line(pen, rail(shift), darken(color, 0.55), 5.2 * scale);
    line(pen, rail(shift), color, 3.4 * scale);
  }
}

export function drawBarn(pen: Pen): void {
  shadow(pen, xy(8, 28), 52, 10);
  shape(pen, 'M-36 28v-38l14-20 22-10 22 10 14 20v38z', lit(pen, '#e0453a', 44, 1.5));
  shape(pen, 'M-41-6l17-26 24-11 24 11 17 26', { stroke: '#5c5878', width: 7 });
  shape(pen, 'M-15 28v-28h30v28zM-15 0l30 28M15 0l-30 28', {
    fill: '#a82f2a',
    stroke: '#fff6e8',
    width: 2.6,
  });
  disc(pen, xy(0, -18), 6.5, { fill: '#ffe28a', stroke: '#fff6e8', width: 2.2 });
}

const PROPS: ((pen: Pen) => void)[] = [
  (pen) => placed(pen, { y: -6, scale: 0.85 }, () => drawBarn(pen)),
  (pen) =>
    [-22, 20].forEach((x) => {
      shadow(pen, xy(x + 4, 17), 22, 6);
      box(pen, rect(x - 20, -12, 40, 28), 6, lit(pen, '#f5cf55', 44, 1.3));
      placed(pen, { x }, () =>
        shape(pen, 'M-9-12v28M9-12v28M-17-4h5M-4 2h8M12 8h5M-16 9h4', {
          stroke: '#a8741a',
          width: 1.4,
        }),
      );
    }),
  (pen) => [-24, 18].forEach((x) => drawTree(pen, { x, y: 28 + x / 6, scale: 0.8 }, '#2f9a44')),
  (pen) => {
    oval(pen, ORIGIN, 52, 28, { fill: '#5fc8f0', stroke: '#d9c58a', width: 5 });
    shape(
      pen,
      'M-14 0q10 4 14-2q-3-12 6-11q6 1 4 6l6 2-6 2q2 14-12 14t-12-11z',
      outlined('#ffffff', 1),
    );
  },
];

export function drawPasture(pen: Pen, area: Rect, props: readonly Vec[]): void {
  box(
    pen,
    area,
    0,
    radial(pen, centreOf(area), Math.max(area.width, area.height) * 0.7, [
      '#74cf52',
      '#4fae3c',
      '#35893a',
    ]),
  );
  sprinkle(area, Math.round((area.width * area.height) / 1500), (spot, roll) =>
    placed(pen, spot, () => {
      if (roll < 0.8)
        return shape(pen, 'M-4 0l-1-5M0 0v-7M4 0l1-5', { stroke: '#2f7d2f70', width: 1.3 });
      for (const petal of range(5))
        disc(pen, vec.fromAngle(petal * 1.257, 2.8), 2, roll < 0.92 ? '#ffffff' : '#ffb3d1');
      disc(pen, ORIGIN, 1.6, '#ffc21f');
    }),
  );
  props.forEach((spot, index) => placed(pen, spot, () => at(PROPS, index % PROPS.length)(pen)));
}

export function drawGround(pen: Pen, plot: Plot, field: Field): void {
  const middle = Math.floor(field.size / 2);
  const hasPond = !field.pens.some(({ x, y }) => x === middle && y === middle);
  if (hasPond)
    placed(pen, { ...centreOf(plot.area), scale: plot.pitch / 64 }, () => at(PROPS, 3)(pen));
  field.pens.forEach((_, index) => box(pen, inset(plot.pen(index), -9), 14, '#8bd35c'));
  field.pens.forEach(({ x, y }, index) =>
    box(pen, inset(plot.pen(index), 3.5), 8, (x + y) % 2 ? '#a8e376' : '#9adc68'),
  );
}

/** For the choice of farm. */
export function drawPlan(pen: Pen, id: string): void {
  const field = fieldOf(id as FieldId);
  const plot = plotIn(rectAround(ORIGIN, 116), field);
  field.pens.forEach((_, index) => box(pen, inset(plot.pen(index), 1), 3, '#92d662'));
}
