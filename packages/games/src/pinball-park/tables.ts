/** The two playfields, and the cabinet that they share. */
import { PI, range, type Vec, vec } from '@playloft/engine/rules';
import { pointsIn, smoothed, spaced } from '../kits/arcade/curves';
import type { TableId } from './state';

export const CABINET = { width: 360, height: 560 };
export const MIDDLE = 166;
export const BALL_RADIUS = 9;
export const BUMPER_RADIUS = 20;
export const ROTOR_REACH = 30;
export const PLUNGER = { x: 336, y: 520 };
export const FLIPPER = { spread: 72, y: 492, length: 59, radius: 7, rest: 0.52, raised: -0.45 };

export interface Table {
  bumpers: Vec[];
  targets: Vec[];
  /** Each runs from its mouth to where it drops the ball. */
  ramps: Vec[][];
  saucer: Vec;
  rotor?: Vec;
}

function mirror(points: readonly Vec[]): Vec[] {
  return points.map(({ x, y }) => ({ x: 2 * MIDDLE - x, y }));
}

function track(corners: string): Vec[] {
  return spaced(smoothed(pointsIn(corners)), 7);
}

const ARCH = range(21).map((step) =>
  vec.add({ x: 180, y: 180 }, vec.fromAngle(PI + (step * PI) / 20, 170)),
);
const INLANE = pointsIn('40,398 40,452 92,484');
const SLING = pointsIn('71,394 71,432 102,451');
const CHEEK = pointsIn('10,318 30,356 10,368');

export const LANES = pointsIn('130,78 166,74 202,78');
export const SLINGS = [SLING, mirror(SLING)];
export const WALLS = [
  [...pointsIn('10,600'), ...ARCH, ...pointsIn('350,600')],
  pointsIn('322,600 322,192'),
  INLANE,
  mirror(INLANE),
  CHEEK,
  mirror(CHEEK),
  // It turns a plunged ball back, to the lanes and the bumpers.
  pointsIn('80,43 92,66'),
  ...['112,70 112,90', '148,64 148,86', '184,64 184,86', '220,70 220,90'].map(pointsIn),
];
/** It lets a plunged ball out, and no ball back in. */
export const GATE = pointsIn('322,192 348,160');

export const TABLES: Record<TableId, Table> = {
  funfair: {
    bumpers: pointsIn('130,138 202,138 166,192'),
    targets: pointsIn('138,272 166,268 194,272'),
    ramps: [
      track('78,272 52,190 50,110 100,95 95,175 22,215 20,300 56,350 56,396'),
      track('254,272 280,200 300,120 250,80 236,170 310,220 312,300 276,350 276,396'),
    ],
    saucer: { x: 228, y: 222 },
  },
  ghost: {
    bumpers: pointsIn('96,150 160,135 226,150 268,205'),
    targets: pointsIn('104,232 130,218 158,214'),
    ramps: [
      track('92,290 60,250 20,170 60,40 260,20 320,130 312,300 276,350 276,396'),
      track('250,280 236,200 200,180 60,170 16,260 56,340 56,396'),
    ],
    saucer: { x: 200, y: 232 },
    rotor: { x: 166, y: 296 },
  },
};
