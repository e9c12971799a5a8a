/** The table, the formations and the sliding of discs. Seat 0 attacks up the table, towards -y. */
import { at, range, TICKS_PER_SECOND, vec, type Vec } from '@playloft/engine/rules';
import { ANGLE_STEP, FULL_POWER } from '../kits/table/aiming';
import { advanceDiscs, type Impact } from '../kits/table/collisions';
import { cushionsAlong, type Disc, speedOf, type Table } from '../kits/table/table';
import { type Build, BUILDS } from './builds';

export const PITCH = {
  halfWidth: 150,
  halfLength: 205,
  goalHalfWidth: 52,
  goalDepth: 34,
  corner: 22,
};
export const PLAYER_RADIUS = BUILDS.even.radius;
export const BALL_RADIUS = 9.5;
export const TEAM_SIZE = 5;
/** The ball comes after both teams in the list of discs. */
export const BALL = 2 * TEAM_SIZE;
/** In units a second. */
const FLICK_SPEED = 760;
const FRICTION = { steady: 70, withSpeed: 1.35 };

/** For seat 0, from the keeper forwards. */
export const FORMATIONS = {
  '1-2-2': [
    [0, 180],
    [-70, 125],
    [70, 125],
    [-38, 52],
    [38, 52],
  ],
  '1-3-1': [
    [0, 180],
    [-85, 115],
    [0, 120],
    [85, 115],
    [0, 58],
  ],
  '1-1-3': [
    [0, 180],
    [0, 125],
    [-90, 45],
    [0, 62],
    [90, 45],
  ],
  '2-2-1': [
    [-26, 178],
    [26, 178],
    [-62, 105],
    [62, 105],
    [0, 58],
  ],
} as const;
export type Formation = keyof typeof FORMATIONS;

export interface Flick {
  disc: number;
  angle: number;
  power: number;
}

function outline(): Vec[] {
  const { halfWidth, halfLength, goalHalfWidth, goalDepth, corner } = PITCH;
  const quarter = [
    { x: goalHalfWidth, y: -halfLength - goalDepth },
    { x: goalHalfWidth, y: -halfLength },
    { x: halfWidth - corner, y: -halfLength },
    { x: halfWidth, y: corner - halfLength },
  ];
  const side = [...quarter, ...quarter.map(({ x, y }) => ({ x, y: -y })).reverse()];
  return [...side, ...side.map((point) => vec.scale(point, -1)), at(quarter, 0)];
}

export const OUTLINE = outline();
export const TABLE: Table = {
  cushions: cushionsAlong(OUTLINE),
  pockets: [],
  discBounce: 0.88,
  cushionBounce: 0.8,
};

/** The sign of y at the goal that a seat attacks. */
export const attackOf = (seat: number): number => (seat === 0 ? -1 : 1);
export const seatOf = (disc: number): number => Math.floor(disc / TEAM_SIZE);
export const teamOf = (seat: number): number[] =>
  range(TEAM_SIZE).map((place) => seat * TEAM_SIZE + place);

export function lineUp(
  formations: readonly Formation[],
  builds: readonly Build[] = ['even', 'even'],
): Disc[] {
  const discAt = (x: number, y: number, radius: number, mass: number): Disc => ({
    x,
    y,
    vx: 0,
    vy: 0,
    radius,
    mass,
    pocket: null,
  });
  const players = formations.flatMap((name, seat) => {
    const { radius, mass } = BUILDS[at(builds, seat)];
    return FORMATIONS[name].map(([x, y]) => discAt(x, -attackOf(seat) * y, radius, mass));
  });
  return [...players, discAt(0, 0, BALL_RADIUS, 1)];
}

export function launch(discs: readonly Disc[], { disc, angle, power }: Flick): void {
  const { x, y } = vec.fromAngle(angle * ANGLE_STEP, (FLICK_SPEED * power) / FULL_POWER);
  Object.assign(at(discs, disc), { vx: x, vy: y });
}

/** One tick. False once everything has stopped. */
export function slide(
  discs: readonly Disc[],
  onImpact: (impact: Impact<Disc>) => void = () => {},
): boolean {
  advanceDiscs(discs, TABLE, 1 / TICKS_PER_SECOND, onImpact);
  for (const disc of discs) {
    const speed = speedOf(disc);
    const kept =
      speed === 0
        ? 0
        : Math.max(0, 1 - (FRICTION.steady / speed + FRICTION.withSpeed) / TICKS_PER_SECOND);
    disc.vx *= kept;
    disc.vy *= kept;
  }
  return discs.some((disc) => speedOf(disc) > 0);
}

/** The seat that has scored, once the whole ball is over a line. */
export function scorerOf(discs: readonly Disc[]): number | undefined {
  const { y } = at(discs, BALL);
  if (Math.abs(y) < PITCH.halfLength + BALL_RADIUS) return undefined;
  return y < 0 ? 0 : 1;
}
