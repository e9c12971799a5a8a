import { PI, vec, type Vec } from '@playloft/engine/rules';
import {
  arc,
  box,
  disc,
  fade,
  formatScore,
  line,
  ORIGIN,
  type Pen,
  rectAround,
  sphere,
  text,
  xy,
} from '@playloft/engine/stage';
import { CUE, HALF_WIDTH } from '../../kits/billiards/table';
import { BAULK, BLACK, COLOURS, D_RADIUS, SPOTS, worthOf } from '../balls';
import type { Cloth } from '../state';

export const CLOTHS: Record<Cloth, string> = {
  club: '#1c9447',
  royal: '#27509e',
  slate: '#5f7487',
  claret: '#5d3a86',
};
const COLORS = ['#fffaf0', '#ffd92e', '#2fe08a', '#a8642a', '#3f9bff', '#ff9ccb', '#201a2b'];
const RED = '#e8222f';

export function colorOf(number: number): string {
  return COLORS[number] ?? RED;
}

/** A colour carries its value, since the colour alone is not enough to know it by. */
export function drawSnookerBall(pen: Pen, number: number, centre: Vec, radius: number): void {
  sphere(pen, centre, radius, colorOf(number));
  if (!COLOURS.includes(number)) return;
  const color = number === BLACK || number === 3 ? '#ffffff' : '#1a1430';
  text(pen, formatScore(worthOf(number)), xy(centre.x, centre.y + radius * 0.08), {
    size: radius * 1.35,
    weight: 700,
    color,
  });
}

export function drawBaulk(pen: Pen): void {
  const chalk = fade('#ffffff', 0.45);
  line(pen, [xy(BAULK, -HALF_WIDTH), xy(BAULK, HALF_WIDTH)], chalk, 0.45);
  arc(pen, xy(BAULK, 0), D_RADIUS, [PI / 2, (3 * PI) / 2], { stroke: chalk, width: 0.45 });
  for (const spot of SPOTS.slice(1)) disc(pen, spot, 0.7, chalk);
}

export function drawClothPortrait(pen: Pen, value: string): void {
  const [, fill = CLOTHS.club] = Object.entries(CLOTHS).find(([name]) => name === value) ?? [];
  box(pen, rectAround(ORIGIN, 84), 12, { fill, stroke: '#8a3f1f', width: 9 });
  [7, BLACK, CUE].forEach((number, index) =>
    drawSnookerBall(pen, number, vec.fromAngle(2.1 * index - 1, 18), 12),
  );
}
