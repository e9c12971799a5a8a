/** How well a stroke meets the ball. */
import { clamp, lerp, maxBy, range, type Rng, vec } from '@playloft/engine/rules';
import { giftsOf } from '../kits/cups/entrants';
import { missBy, roundOf } from '../kits/cups/tour';
import { headingOf, hitOf } from './field';
import type { Delivery, State, Stroke } from './state';

/** The bat takes this long to come down. */
export const BACKLIFT_TICKS = 3;
const WINDOW_TICKS = 13;
export const EDGE = 0.25;

export function latenessOf({ swungAt, dueTicks }: Delivery): number {
  return swungAt === null ? Infinity : swungAt + BACKLIFT_TICKS - dueTicks;
}

/** From 0, a miss, to 1. Hitting across the line of the ball costs up to a third. */
export function qualityOf(state: State): number {
  const { delivery } = state;
  const window =
    WINDOW_TICKS * giftsOf(state, 0).touch * lerp(1.3, 0.7, roundOf(state.level).skill);
  const timing = clamp(1.12 - Math.abs(latenessOf(delivery)) / window, 0, 1);
  const across = clamp(-2.2 * delivery.line * headingOf(delivery.stroke.bearing).x, 0, 1);
  return timing * (1 - across / 3);
}

/** A yorker is too low to get under, and a bouncer too high to keep down. */
export function leverageOn({ bowling }: Delivery, { isLofted }: Stroke): number {
  if (bowling === 'yorker') return isLofted ? 0.6 : 1.1;
  if (bowling === 'bouncer') return isLofted ? 1.15 : 0.55;
  return 1;
}

/** The stroke that scores most from a clean hit of this force. */
export function bestStroke({ fielders, delivery }: State, force: number): Stroke {
  const bearings = range(13)
    .map((step) => 20 * step - 120)
    .filter((bearing) => bearing * delivery.line >= 0);
  const strokes = bearings.flatMap((bearing) =>
    [false, true].map((isLofted) => ({ bearing, isLofted })),
  );
  const worthOf = (stroke: Stroke): number => {
    const { runs, isCaught } = hitOf(fielders, stroke, force * leverageOn(delivery, stroke));
    return isCaught ? -6 : runs;
  };
  return maxBy(strokes, worthOf) ?? delivery.stroke;
}

/** The rival is troubled by a ball near her weakness, and by little else. */
export function rivalStroke(state: State, rng: Rng): { stroke: Stroke; quality: number } {
  const { weakness, delivery, level } = state;
  const { skill } = roundOf(level);
  const astray = vec.length({
    x: (delivery.spot.x - weakness.x) / 0.3,
    y: (delivery.spot.y - weakness.y) / 1.2,
  });
  const quality = clamp(
    lerp(0.22, 0.68, skill) + 0.22 * Math.min(astray, 2) + missBy(0.2, rng),
    0,
    1,
  );
  const { bearing, isLofted } = bestStroke(state, lerp(0.8, quality, skill));
  return { stroke: { bearing: bearing + missBy(lerp(18, 5, skill), rng), isLofted }, quality };
}
