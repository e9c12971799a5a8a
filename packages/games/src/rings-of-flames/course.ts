/** The endless line of hoops. y points down, and the sky is SKY units high. */
import { type Rng, sin, TAU, type Vec, vec } from '@playloft/engine/rules';

export const SKY = 500;
export const RIM_RADIUS = 5;

export interface Hoop extends Vec {
  /** From the middle to a rim. */
  reach: number;
  tilt: number;
  /** How far it rides up and down, and how far it rocks. */
  bob: number;
  rock: number;
}

/** The hoop at which each new trick first appears. */
export const TRICKS = [
  { from: 4, news: 'Tilted hoops' },
  { from: 10, news: 'Moving hoops' },
  { from: 18, news: 'Narrow hoops' },
  { from: 26, news: 'Rocking hoops' },
  { from: 40, news: 'Full blaze' },
];

export function tricksKnownAt(hoop: number): number {
  return TRICKS.filter(({ from }) => from <= hoop).length;
}

export function speedAt(hoop: number): number {
  return 1.7 + 0.014 * hoop;
}

export function makeHoop(index: number, before: Vec, rng: Rng): Hoop {
  const known = tricksKnownAt(index);
  const shows = (trick: number): boolean =>
    TRICKS[trick]?.from === index ||
    (trick < known && rng.chance(known === TRICKS.length ? 0.7 : 0.4));
  const spread = Math.min(120, 25 + 12 * index);
  return {
    x: before.x + 135 * speedAt(index),
    y: 285 + rng.range(-spread, spread),
    reach: shows(2) ? 42 : Math.max(48, 62 - index),
    tilt: shows(0) ? rng.pick([-0.45, -0.3, 0.18]) : 0,
    bob: shows(1) ? rng.range(28, 48) : 0,
    rock: shows(3) ? 0.28 : 0,
  };
}

/** Where a hoop is at a tick, and the direction from its middle to its right rim. */
export function poseOf(
  { x, y, tilt, bob, rock }: Hoop,
  tick: number,
): { centre: Vec; angle: number; along: Vec } {
  const swing = sin((tick * TAU) / 190 + x);
  const angle = tilt + rock * swing;
  return { centre: { x, y: y + bob * swing }, angle, along: vec.fromAngle(angle) };
}
