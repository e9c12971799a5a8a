/**
 * Trigonometry from arithmetic and square roots alone. `Math.sin` and its kin differ in the last
 * bit between JavaScript engines, which is enough to wreck a game of pool within a dozen shots.
 */

export const PI = Math.PI;
export const TAU = 2 * PI;
export const DEGREE = PI / 180;

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

export function lerp(from: number, to: number, amount: number): number {
  return from + (to - from) * amount;
}

/** Moves towards a target by at most `step`, without passing it. */
export function approach(value: number, target: number, step: number): number {
  return value + clamp(target - value, -step, step);
}

/** The same direction, within [-π, π]. */
export function wrapAngle(angle: number): number {
  return angle - TAU * Math.round(angle / TAU);
}

export function sin(angle: number): number {
  const wrapped = wrapAngle(angle);
  const x = Math.abs(wrapped) > PI / 2 ? Math.sign(wrapped) * PI - wrapped : wrapped;
  // The Taylor series to x¹⁷, by Horner's rule: within 1e-13 on [-π/2, π/2].
  let series = 1;
  for (let n = 17; n > 1; n -= 2) series = 1 - (series * x * x) / (n * (n - 1));
  return x * series;
}

export function cos(angle: number): number {
  return sin(angle + PI / 2);
}

export function tan(angle: number): number {
  return sin(angle) / cos(angle);
}

/** For a ratio within [-1, 1]. Halving the angle twice makes the series converge quickly. */
function atan(ratio: number): number {
  const half = ratio / (1 + Math.sqrt(1 + ratio * ratio));
  const x = half / (1 + Math.sqrt(1 + half * half));
  let series = 0;
  for (let n = 17; n >= 1; n -= 2) series = 1 / n - x * x * series;
  return 4 * x * series;
}

export function atan2(y: number, x: number): number {
  if (x === 0 && y === 0) return 0;
  if (Math.abs(y) > Math.abs(x)) return (Math.sign(y) * PI) / 2 - atan(x / y);
  if (x > 0) return atan(y / x);
  return atan(y / x) + (y < 0 ? -PI : PI);
}
