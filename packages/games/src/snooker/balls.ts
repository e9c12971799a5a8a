/** Ball 0 is the white, 1 to 6 are the colours from yellow to black, and the rest are reds. */
import { at, range, type Rng, vec, type Vec } from '@playloft/engine/rules';
import { type Ball, ballOf, CUE, HALF_LENGTH } from '../kits/billiards/table';
import { isVacant } from '../kits/table/table';

export const RADIUS = 3.2;
export const COLOURS = [1, 2, 3, 4, 5, 6];
export const BLACK = 6;
export const BAULK = -66;
export const D_RADIUS = 19;
export const SPOTS: readonly Vec[] = [
  { x: BAULK - 3, y: 11 },
  { x: BAULK, y: D_RADIUS },
  { x: BAULK, y: -D_RADIUS },
  { x: BAULK, y: 0 },
  { x: 0, y: 0 },
  { x: 54, y: 0 },
  { x: 96, y: 0 },
];
const APEX_X = 61;

export function isRed(number: number): boolean {
  return number > BLACK;
}

export function worthOf(number: number): number {
  if (number === CUE) return 0;
  return isRed(number) ? 1 : number + 1;
}

export function inPlay(balls: readonly Ball[]): number[] {
  return balls.flatMap(({ number, pocket }) => (pocket === null && number !== CUE ? number : []));
}

export function rack(rows: number, rng: Rng): Ball[] {
  const spacing = 2 * RADIUS + 0.03;
  const reds = range(rows).flatMap((row) =>
    range(row + 1).map((place) => ({
      x: APEX_X + row * spacing * 0.8661 + rng.range(-0.01, 0.01),
      y: (place - row / 2) * spacing + rng.range(-0.01, 0.01),
    })),
  );
  return [...SPOTS, ...reds].map((spot, number) => ballOf(number, spot, RADIUS));
}

export function mayPlaceWhite(balls: readonly Ball[], spot: Vec): boolean {
  const isInD = spot.x <= BAULK && vec.distance(spot, { x: BAULK, y: 0 }) <= D_RADIUS;
  return isInD && isVacant(balls.slice(1), spot, RADIUS);
}

/** A colour takes its own spot, else the highest that is free, else the nearest place in line. */
export function respot(balls: Ball[], number: number): void {
  const own = at(SPOTS, number);
  const towardsTop = range(Math.floor(HALF_LENGTH - RADIUS - own.x)).map((step) => own.x + step);
  const inLine = [...towardsTop, ...range(200).map((step) => own.x - step)].map((x) => ({
    x,
    y: own.y,
  }));
  const others =
    number === CUE
      ? range(25).map((step) => ({ x: BAULK - 8, y: step - 12 }))
      : SPOTS.slice(1).toReversed();
  const spot = [own, ...others, ...inLine].find((one) => isVacant(balls, one, RADIUS));
  balls[number] = ballOf(number, spot ?? own, RADIUS);
}
