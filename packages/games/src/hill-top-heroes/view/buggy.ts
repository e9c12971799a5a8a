/** The buggy, its caped driver and the things that they gather. Drawn at 40 units to the metre. */
import { at, range, TAU, vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  ORIGIN,
  type Pen,
  placed,
  polygon,
  rect,
  shape,
  star,
} from '@playloft/engine/stage';
import { cardsOf } from '../../kits/arcade/view/cards';
import { drawEye, drawLimb, INK, lit, outlined } from '../../kits/arcade/view/toon';
import { HUBS, WHEEL_RADIUS } from '../buggy';
import type { VehicleId } from '../vehicles';
import { BODIES } from './bodies';

export const UNITS_A_METRE = 40;
export const LIVERY = {
  paint: '#f5392f',
  cape: '#ffc928',
  suit: '#2f6df5',
  steel: '#b9c2d8',
  tyre: '#38324d',
  skin: '#ffcfa3',
};

export interface BuggyPose {
  model?: VehicleId;
  squeeze: readonly number[];
  wheelAngle: number;
  /** From 0 at rest to 1 flat out. */
  pace: number;
  /** How far the driver's head is thrown forward. */
  nod: number;
  timeMs: number;
}

function drawWheel(pen: Pen): void {
  const radius = WHEEL_RADIUS * UNITS_A_METRE;
  star(pen, ORIGIN, radius + 0.5, outlined(LIVERY.tyre, 2), { points: 14, waist: 0.88 });
  disc(pen, ORIGIN, radius - 5, { stroke: '#57506f', width: 1.5 });
  disc(pen, ORIGIN, 10, outlined(LIVERY.cape, 1.5));
  for (const bolt of range(5)) disc(pen, vec.fromAngle((bolt * TAU) / 5, 6.2), 1.9, '#a86a12');
  disc(pen, ORIGIN, 3, outlined(LIVERY.steel, 1));
}

function drawDriver(pen: Pen, { pace, nod, timeMs }: BuggyPose): void {
  const edge = (spread: number): Vec[] =>
    range(7).map((step) => ({
      x: -12 - step * (3.5 + 4.5 * pace),
      y:
        -27 +
        step * (3.4 * (1 - pace) + spread) +
        Math.sin(timeMs / 70 - step) * step * 0.7 * (0.15 + pace),
    }));
  polygon(pen, [...edge(-1.2), ...edge(1.6).reverse()], outlined(LIVERY.cape, 1.6));
  box(pen, rect(-17, -29, 21, 28), 8, lit(pen, LIVERY.suit, 22, 1.6));
  drawLimb(
    pen,
    [
      { x: 22, y: -8 },
      { x: 16, y: -22 },
    ],
    LIVERY.tyre,
    3,
  );
  drawLimb(
    pen,
    [
      { x: -6, y: -21 },
      { x: 4, y: -15 },
      { x: 14, y: -20 },
    ],
    LIVERY.suit,
    6,
  );
  disc(pen, { x: 15, y: -20 }, 4, outlined('#ffffff', 1.2));
  placed(pen, { x: -6 + 8 * nod, y: -41, angle: nod }, () => {
    disc(pen, ORIGIN, 15, lit(pen, '#f4f6ff', 15, 1.6));
    shape(pen, 'M-1-6Q8-9 14-5Q17 5 10 12Q-3 13-1-6z', outlined(LIVERY.skin, 1.2));
    shape(pen, 'M-13-6Q-6-17 9-12L17-7 0-8z', outlined(LIVERY.paint, 1.2));
    drawEye(pen, { x: 8, y: -0.5 }, 3.6, { x: 1, y: 0 });
    shape(pen, 'M4 6Q8 10 12 6', { stroke: INK, width: 1.3 });
    star(pen, { x: -7, y: 3 }, 5, LIVERY.suit);
  });
}

export function drawBuggy(pen: Pen, pose: BuggyPose): void {
  const hubs = HUBS.map(({ x, y }, wheel) =>
    vec.scale({ x, y: y - at(pose.squeeze, wheel) }, UNITS_A_METRE),
  );
  for (const hub of hubs) {
    const mount = { x: hub.x * 0.72, y: -4 };
    const coil = range(9).map((turn) =>
      vec.add(vec.mix(mount, hub, turn / 8), { x: turn % 2 ? 4 : -4, y: 0 }),
    );
    drawLimb(pen, [{ x: hub.x * 0.2, y: 10 }, hub], LIVERY.steel, 3.5);
    drawLimb(pen, coil, LIVERY.cape, 2);
  }
  shape(pen, 'M-48-10L-32-40H-24L-20-8', { stroke: INK, width: 6 });
  shape(pen, 'M-48-10L-32-40H-24L-20-8', { stroke: LIVERY.steel, width: 3.2 });
  drawDriver(pen, pose);
  BODIES[pose.model ?? 'buggy'](pen, pose.pace);
  for (const hub of hubs) placed(pen, { ...hub, angle: pose.wheelAngle }, () => drawWheel(pen));
}

export function drawCan(pen: Pen): void {
  box(pen, rect(-15, -26, 9, 9), 2, outlined(LIVERY.cape, 1.6));
  shape(pen, 'M-2-18V-25H13V-16', { stroke: darken(LIVERY.paint, 0.5), width: 4 });
  shape(
    pen,
    'M-17-12L-11-19H13Q17-19 17-15V17Q17 21 13 21H-13Q-17 21-17 17z',
    lit(pen, LIVERY.paint, 22, 2),
  );
  shape(pen, 'M0-10C10 3 8 12 0 12S-10 3 0-10z', '#ffffff');
}

export const drawVehicleCard = cardsOf(BODIES, (pen, model) =>
  placed(pen, { y: 6, scale: 0.66, angle: -0.2 }, () =>
    drawBuggy(pen, { model, squeeze: [0.1, 0.1], wheelAngle: 0, pace: 0.2, nod: 0, timeMs: 0 }),
  ),
);
