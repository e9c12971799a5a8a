/** The round quilt, and the sharp things on it. Its middle is the origin. */
import { at, range, type Rng, TAU, vec, type Vec } from '@playloft/engine/rules';
import { LEVELS } from './levels';

export const QUILT_RADIUS = 760;
export const PINCUSHION_RADIUS = 44;
export const SCISSORS_RADIUS = 24;
export const PAW = { radius: 80, warningTicks: 100, everyTicks: 420 };

const PINCUSHIONS = LEVELS.map(({ pincushions = 0 }) =>
  range(pincushions).map((index) =>
    vec.fromAngle(0.9 + (TAU * index) / pincushions, index % 2 ? 530 : 300),
  ),
);

export function pincushionsOn(level: number): Vec[] {
  return at(PINCUSHIONS, level - 1);
}

/** Each pair snips its way round a ring of its own. */
export function scissorsAt(level: number, clock: number): (Vec & { angle: number })[] {
  return range(at(LEVELS, level - 1).scissors ?? 0).map((index) => {
    const radius = 210 + index * 205;
    const way = index % 2 ? -1 : 1;
    const angle = 2.2 * index + 2 + (way * clock * 1.5) / radius;
    return { ...vec.fromAngle(angle, radius), angle: angle + (way * TAU) / 4 };
  });
}

export function anywhere(rng: Rng): Vec {
  return rounded(vec.fromAngle(rng.range(0, TAU), (QUILT_RADIUS - 50) * Math.sqrt(rng.next())));
}

/** Adding nought turns -0, which JSON cannot hold, into 0. */
export function rounded({ x, y }: Vec): Vec {
  return { x: Math.round(x) + 0, y: Math.round(y) + 0 };
}

export function isWithin(one: Vec, other: Vec, reach: number): boolean {
  const [dx, dy] = [one.x - other.x, one.y - other.y];
  return dx * dx + dy * dy < reach * reach;
}
