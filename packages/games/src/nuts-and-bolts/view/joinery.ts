/** The tree and its door, in stage units, and the ironwork, in the gaps between holes. */
import type { Vec } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  divide,
  downward,
  inset,
  lighten,
  line,
  linear,
  ORIGIN,
  oval,
  type Pen,
  placed,
  radial,
  type Rect,
  shape,
  xy,
} from '@playloft/engine/stage';
import { drawTree, sprinkle } from '../../kits/arcade/view/scenery';
import { lit, outlined } from '../../kits/arcade/view/toon';

export const ENAMELS = [
  '#3fa8e8',
  '#f0556a',
  '#4fc878',
  '#ffc233',
  '#a87af0',
  '#2fc8c0',
  '#ff8a4a',
  '#f58fd0',
  '#a5c838',
  '#5a68d8',
  '#9aa5b8',
];
export const PLATE_WIDTH = 0.64;

export function drawWood(pen: Pen, area: Rect, trunk: Rect): void {
  box(pen, area, 0, downward(pen, area, ['#a5e0c0', '#f5f0b8']));
  for (let x = 20; x < area.width; x += 120)
    drawTree(
      pen,
      { x, y: area.height + 20, scale: 3.4 + Math.sin(x) },
      '#8fcf9a',
      x % 240 > 100 ? 'fir' : 'round',
    );
  box(
    pen,
    trunk,
    0,
    linear(pen, trunk, xy(trunk.x + trunk.width, trunk.y), ['#a56c44', '#8a5535', '#5e3826']),
  );
  sprinkle(inset(trunk, 8), 60, (spot, roll) =>
    placed(pen, { ...spot, scale: xy(1, 0.6 + roll) }, () =>
      shape(pen, 'M0-24q5 12 0 24t0 24', { stroke: '#3a201440', width: 3 }),
    ),
  );
  for (let x = 0; x < area.width + 30; x += 26) {
    placed(pen, { x, y: -8, angle: 0.6 * Math.sin(x) }, () =>
      shape(pen, 'M0 0Q-22 22 0 46Q22 22 0 0V34', outlined(x % 52 ? '#4fb04a' : '#7fcc4f', 1.2)),
    );
  }
}

export function drawDoor(pen: Pen, area: Rect): void {
  box(pen, area, [46, 46, 12, 12], {
    fill: downward(pen, area, ['#f7dca8', '#e5b878']),
    stroke: '#4a2a18',
    width: 6,
  });
  for (const plank of divide(area, 6, 1, 0).slice(1))
    line(pen, [xy(plank.x, area.y + 3), xy(plank.x, area.y + area.height - 3)], '#a5713a50', 2);
  sprinkle(inset(area, 30), 16, (spot, roll) =>
    oval(pen, spot, 3 + 3 * roll, 9 + 12 * roll, { stroke: '#a5713a28', width: 1.5 }),
  );
}

export function drawHole(pen: Pen): void {
  disc(pen, xy(0.015, 0.025), 0.21, '#fff6dc');
  disc(pen, ORIGIN, 0.2, radial(pen, xy(0.03, 0.05), 0.24, ['#5a3620', '#22120c']));
}

export function drawScrew(pen: Pen, turn: number): void {
  disc(pen, xy(0.025, 0.045), 0.25, '#00000050');
  disc(pen, ORIGIN, 0.245, lit(pen, '#d5ddf0', 0.25, 0.028));
  placed(pen, { angle: turn }, () =>
    shape(pen, 'M-.12 0H.12M0-.12V.12', { stroke: '#4a5078', width: 0.06 }),
  );
}

export function drawPlate(
  pen: Pen,
  span: readonly Vec[],
  eyes: readonly Vec[],
  color: string,
): void {
  placed(pen, xy(0.04, 0.07), () => line(pen, span, '#3a201445', PLATE_WIDTH));
  line(pen, span, darken(color, 0.6), PLATE_WIDTH);
  line(pen, span, darken(color, 0.15), PLATE_WIDTH - 0.06);
  placed(pen, xy(-0.015, -0.025), () => line(pen, span, lighten(color, 0.45), PLATE_WIDTH - 0.13));
  line(pen, span, color, PLATE_WIDTH - 0.17);
  for (const eye of eyes)
    disc(pen, eye, 0.13, { fill: darken(color, 0.3), stroke: lighten(color, 0.3), width: 0.03 });
}
