/** The rack, and where balls may be put. */
import { at, range, type Rng, type Vec } from '@playloft/engine/rules';
import { type Ball, ballOf, CUE, HALF_LENGTH, HALF_WIDTH } from '../kits/billiards/table';
import { isVacant } from '../kits/table/table';

/** Larger than life, so that the balls read on a phone. */
export const RADIUS = 4;
export const HEAD_STRING = -HALF_LENGTH / 2;
export const FOOT_SPOT: Vec = { x: HALF_LENGTH / 2, y: 0 };
export const EIGHT = 8;

export function ballAt(number: number, spot: Vec): Ball {
  return ballOf(number, spot, RADIUS);
}

/** In order of number. The 8 is in the middle, with a solid and a stripe at the back corners. */
export function rack(rng: Rng): Ball[] {
  const [solid, stripe] = [rng.int(1, 7), rng.int(9, 15)];
  const rest = rng.shuffled(
    range(16).filter((number) => ![CUE, EIGHT, solid, stripe].includes(number)),
  );
  const order = [...rest.slice(0, 4), EIGHT, ...rest.slice(4, 9), solid, ...rest.slice(9), stripe];
  const spacing = 2 * RADIUS + 0.03;
  const spots = range(5).flatMap((row) =>
    range(row + 1).map((place) => ({
      // No rack is perfect, and the hairline gaps are why no two breaks are alike.
      x: FOOT_SPOT.x + row * spacing * 0.8661 + rng.range(-0.01, 0.01),
      y: (place - row / 2) * spacing + rng.range(-0.01, 0.01),
    })),
  );
  const racked = range(15).map((index) => ballAt(index + 1, at(spots, order.indexOf(index + 1))));
  return [ballAt(CUE, { x: HEAD_STRING - 6, y: 0 }), ...racked];
}

export function canPlaceCueBall(
  balls: readonly Ball[],
  spot: Vec,
  behindHeadString: boolean,
): boolean {
  const furthest = behindHeadString ? HEAD_STRING : HALF_LENGTH - RADIUS;
  const onCloth =
    spot.x >= RADIUS - HALF_LENGTH && spot.x <= furthest && Math.abs(spot.y) <= HALF_WIDTH - RADIUS;
  return onCloth && isVacant(balls.slice(1), spot, RADIUS);
}

/** Puts a potted ball back on the long line, at the first free place from `x` outwards. */
export function respot(balls: Ball[], number: number, x: number): void {
  const spots = range(160).map((step) => ({
    x: x + (step < 50 ? step : 50 - step) * Math.sign(x),
    y: 0,
  }));
  balls[number] = ballAt(
    number,
    spots.find((spot) => isVacant(balls, spot, RADIUS)) ?? { x, y: 0 },
  );
}
