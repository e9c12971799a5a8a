/** The floor of a court and its markings. */
import { range, TAU, type Vec } from '@playloft/engine/rules';
import { darken, lighten, line, type Pen, polygon, type Rect, xy } from '@playloft/engine/stage';
import { drawWash } from '../../kits/sports/view/horizons';
import type { Lens } from '../../kits/perspective/view/lens';

/** Where the floor ends and the scenery begins. */
export const BACK_Z = 10;

export interface Floor {
  ground: string;
  key: string;
  circle: string;
  chalk: string;
  /** The width of its boards or slabs, if it has any. */
  boards?: number;
}

export function drawFloor(pen: Pen, area: Rect, lens: Lens, floor: Floor): void {
  const { ground, key, circle, chalk, boards } = floor;
  const spot = (x: number, z: number): Vec => lens.project({ x, y: 0, z });
  const curve = (radius: Vec, z: number): Vec[] =>
    range(33).map((step) =>
      spot(radius.x * Math.cos((step * TAU) / 64), z - radius.y * Math.sin((step * TAU) / 64)),
    );
  const edge = { stroke: chalk, width: 2.5 };
  drawWash(pen, area, [lighten(ground, 0.15), darken(ground, 0.2)]);
  polygon(pen, [spot(-1.5, 8), spot(1.5, 8), spot(1.5, 2.9), spot(-1.5, 2.9)], {
    ...edge,
    fill: key,
  });
  polygon(pen, curve(xy(1.5, 1), 2.9), { ...edge, fill: circle });
  line(pen, curve(xy(5, 7), 8), chalk, 2.5);
  line(pen, [spot(-30, 8), spot(30, 8)], chalk, 2);
  if (!boards) return;
  for (let x = -14; x < 14; x += boards) line(pen, [spot(x, BACK_Z), spot(x, 0)], '#2c125020', 1);
}
