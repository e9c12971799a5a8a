/** The stadium, the pitch in perspective, and the goal. */
import { clamp } from '@playloft/engine/rules';
import {
  box,
  darken,
  downward,
  lighten,
  line,
  linear,
  type Pen,
  placed,
  polygon,
  type Rect,
  rect,
  shape,
  xy,
} from '@playloft/engine/stage';
import { drawCloud } from '../../kits/arcade/view/scenery';
import { drawLimb } from '../../kits/arcade/view/toon';
import { drawCrowd, drawHoardings } from '../../kits/football/view/stadium';
import type { Lens } from '../../kits/swipe/view/lens';
import { GOAL, LANE_WIDTH } from '../attack';

export const PALETTE = {
  sky: '#19b5e8',
  haze: '#d6f4ff',
  stands: '#5a78c9',
  grass: '#46c24f',
  chalk: '#ffffffd8',
};
/** The pitch is drawn this far ahead of the runner. Beyond it are the hoardings. */
export const SIGHT_METRES = 52;
const STRIPE_METRES = 5;
const HALF_PITCH = 9;

/** `edge` is the height on the stage at which the grass ends. */
export function drawStadium(pen: Pen, area: Rect, edge: number): void {
  const { x, width } = area;
  const turf = rect(x, edge, width, area.y + area.height - edge);
  const stands = rect(x, edge - 92, width, 78);
  box(pen, area, 0, linear(pen, area, xy(x, edge), [PALETTE.sky, PALETTE.haze]));
  for (const share of [0.15, 0.8])
    drawCloud(pen, { x: width * share, y: stands.y - 26 - 30 * share, scale: 0.9 });
  drawCrowd(pen, stands, 9, PALETTE.stands);
  for (let bay = x; bay < x + width; bay += 60) {
    placed(pen, { x: bay, y: stands.y }, () => {
      shape(pen, 'M0 4Q30-6 60 4V-8Q30-20 0-8z', { fill: '#f4f9ff', stroke: '#9db4e0', width: 1 });
      shape(pen, 'M0-8V-28L13-23 0-19', { fill: '#ff5d5d', stroke: '#f4f9ff', width: 1 });
    });
  }
  drawHoardings(pen, rect(x, edge - 14, width, 14));
  box(
    pen,
    turf,
    0,
    downward(pen, turf, [lighten(PALETTE.grass, 0.25), darken(PALETTE.grass, 0.1)]),
  );
}

export function drawPitch(pen: Pen, lens: Lens, runnerZ: number, goalZ: number): void {
  const [near, far] = [runnerZ - 5, runnerZ + SIGHT_METRES];
  const patch = (left: number, right: number, from: number, to: number, color: string): void => {
    const [start, end] = [clamp(from, near, far), clamp(to, near, far)];
    const corners = [
      [left, start],
      [right, start],
      [right, end],
      [left, end],
    ] as const;
    if (end > start)
      polygon(
        pen,
        corners.map(([x, z]) => lens.project({ x, y: 0, z })),
        color,
      );
  };
  for (
    let z = 2 * STRIPE_METRES * Math.floor(near / STRIPE_METRES / 2);
    z < far;
    z += 2 * STRIPE_METRES
  ) {
    patch(-90, 90, z, z + STRIPE_METRES, '#0a4a2018');
    for (const side of [-1, 1])
      patch(
        (side * LANE_WIDTH) / 2 - 0.03,
        (side * LANE_WIDTH) / 2 + 0.03,
        z,
        Math.min(z + STRIPE_METRES, goalZ - 16),
        '#ffffff60',
      );
  }
  for (const side of [-1, 1]) {
    for (const [across, from] of [
      [1.6 * LANE_WIDTH, near],
      [HALF_PITCH, goalZ - 16],
      [5, goalZ - 4],
    ] as const) {
      patch(
        side * across - 0.06,
        side * across + 0.06,
        from,
        from === near ? goalZ - 16 : goalZ,
        PALETTE.chalk,
      );
    }
  }
  for (const [across, z] of [
    [40, goalZ],
    [HALF_PITCH, goalZ - 16],
    [5, goalZ - 4],
  ] as const)
    patch(-across, across, z, z + 0.2, PALETTE.chalk);
}

/** In metres, standing on the middle of the goal line. */
export function drawGoal(pen: Pen): void {
  const { halfWidth, height } = GOAL;
  box(pen, rect(-halfWidth, -height, 2 * halfWidth, height), 0, '#0a2a3a48');
  for (let x = -halfWidth; x < halfWidth; x += halfWidth / 10)
    line(pen, [xy(x, -height), xy(x * 0.94, -0.2)], '#ffffff80', 0.025);
  for (let y = -height; y < -0.1; y += 0.32)
    line(pen, [xy(-halfWidth, y), xy(halfWidth, y)], '#ffffff80', 0.025);
  drawLimb(
    pen,
    [xy(-halfWidth, 0), xy(-halfWidth, -height), xy(halfWidth, -height), xy(halfWidth, 0)],
    '#ffffff',
    0.15,
  );
}
