/** A goal in perspective, whose net stirs in the air and ripples from a ball. */
import { at, range, vec, type Vec } from '@playloft/engine/rules';
import { finish, type Pen, placed, polygon, shape } from '@playloft/engine/stage';
import type { Lens } from '../../perspective/view/lens';
import { GOAL_FRAME } from '../goal';

const MESH = { columns: 26, rows: 9 };
const { halfWidth, height, depth } = GOAL_FRAME;
const FRAME = `M${-halfWidth} 0v${-height}H${halfWidth}V0`;

export interface Ripple {
  at: Vec;
  /** From 0, as the ball arrives, to 1, when the net is still again. */
  age: number;
}

/** How far a knot is thrown back: a pocket round the ball, and a ring that spreads from it. */
function pushAt(knot: Vec, { at: ball, age }: Ripple): number {
  const gap = vec.distance(knot, ball);
  const pocket = Math.exp(-gap * gap * 0.7) * Math.sin(Math.min(1, age * 2.2) * Math.PI);
  const ring = 0.3 * Math.sin(gap * 3 - age * 22) * Math.exp(-gap * 0.3) * Math.min(1, age * 8);
  return (1.5 * pocket + ring) * (1 - age);
}

export function drawNet(pen: Pen, lens: Lens, z: number, timeMs: number, ripple?: Ripple): void {
  const { columns, rows } = MESH;
  const flat = (column: number, row: number): Vec => ({
    x: halfWidth * ((2 * column) / columns - 1),
    y: (height * row) / rows,
  });
  const mouth = (column: number, row: number): Vec => lens.project({ ...flat(column, row), z });
  const knots = range(rows + 1).map((row) =>
    range(columns + 1).map((column) => {
      const { x, y } = flat(column, row);
      const slack = Math.sin((Math.PI * row) / (rows + 1));
      const push = ripple ? pushAt({ x, y }, ripple) : 0;
      const stir = 0.035 * slack * Math.sin(timeMs / 520 + x * 1.3 + y);
      const spread = ripple ? 0.3 * push * (x - ripple.at.x) : 0;
      return lens.project({
        x: x + stir + spread,
        y: 0.94 * y + 0.3 * push * slack,
        z: z + depth + push,
      });
    }),
  );
  const trace = (points: Vec[]): void =>
    points.forEach(({ x, y }, index) => (index === 0 ? pen.moveTo(x, y) : pen.lineTo(x, y)));
  polygon(pen, [mouth(0, 0), mouth(0, rows), mouth(columns, rows), mouth(columns, 0)], '#0b144090');
  pen.beginPath();
  for (const column of range(columns + 1))
    trace([...knots.map((row) => at(row, column)), mouth(column, rows)]);
  knots.forEach((knotted, row) => trace([mouth(0, row), ...knotted, mouth(columns, row)]));
  finish(pen, { stroke: ripple && ripple.age < 0.7 ? '#ffffffb0' : '#ffffff68', width: 0.8 });
}

export function drawPosts(pen: Pen, lens: Lens, z: number): void {
  lens.at(pen, { x: 0, y: 0, z }, () => {
    shape(pen, FRAME, { stroke: '#3a4678', width: 0.21 });
    shape(pen, FRAME, { stroke: '#b4c3e2', width: 0.16 });
    placed(pen, { x: -0.015, y: -0.02 }, () =>
      shape(pen, FRAME, { stroke: '#ffffff', width: 0.1 }),
    );
  });
}
