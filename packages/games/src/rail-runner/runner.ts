/** How she moves, and what she runs into. Speeds are in metres a tick. */
import { approach, clamp } from '@playloft/engine/rules';
import { LANE_METRES, placeOf, ROOF_METRES, type Thing } from './line';

export const DEEDS = ['left', 'right', 'up', 'down'] as const;
export type Deed = (typeof DEEDS)[number];

export interface Runner {
  x: number;
  y: number;
  z: number;
  lane: number;
  speed: number;
  rise: number;
  /** How fast a jump leaves the ground. */
  spring: number;
  airTicks: number;
  slideTicks: number;
  /** A jump that was asked for just before she landed. */
  eagerTicks: number;
}

export type Happening =
  | { kind: 'crash'; thing: Thing }
  | { kind: 'bump' | 'sprung' | 'landed' | 'jump' };

export const JUMP = 0.165;
export const BOOTED_JUMP = 0.235;
const GRAVITY = 0.0078;
const SWERVE = 0.3;
const SLIDE_TICKS = 42;
/** She may still jump this long after leaving an edge. */
const GRACE_TICKS = 7;
const HALF_WIDTH = 1.15;
const STEP_METRES = 0.9;

/** False when there is no lane that way. */
export function act(runner: Runner, deed: Deed): boolean {
  if (deed === 'up') runner.eagerTicks = 10;
  else if (deed === 'down') {
    runner.slideTicks = SLIDE_TICKS;
    runner.eagerTicks = 0;
    if (runner.airTicks > 0) runner.rise = -0.36;
  } else {
    const lane = runner.lane + (deed === 'left' ? -1 : 1);
    if (Math.abs(lane) > 1) return false;
    runner.lane = lane;
  }
  return true;
}

function strikes({ kind, base }: Thing, { y, slideTicks }: Runner): boolean {
  if (kind === 'beam')
    return y > base - 1 && y < base + 2.6 && (slideTicks === 0 || y > base + 0.5);
  return y < (kind === 'pit' ? 0.05 : 0.7);
}

function launch(runner: Runner, rise: number): void {
  Object.assign(runner, { rise, airTicks: GRACE_TICKS, slideTicks: 0, eagerTicks: 0 });
}

/** One tick. `caution` lengthens every hazard by that many metres, for a player who plans ahead. */
export function stride(
  runner: Runner,
  things: readonly Thing[],
  caution = 0,
): Happening | undefined {
  let happening: Happening | undefined;
  if (runner.eagerTicks > 0 && runner.airTicks < GRACE_TICKS) {
    launch(runner, runner.spring);
    happening = { kind: 'jump' };
  }
  const { z: wasZ } = runner;
  runner.eagerTicks = Math.max(0, runner.eagerTicks - 1);
  runner.slideTicks = Math.max(0, runner.slideTicks - 1);
  runner.x += runner.speed;
  runner.z = approach(runner.z, runner.lane * LANE_METRES, SWERVE);
  let ground = 0;
  for (const thing of things) {
    if (thing.x > runner.x + caution + 1) break;
    const { x, z } = placeOf(thing, runner.x);
    const along = runner.x - x;
    if (
      Math.abs(runner.z - z) > HALF_WIDTH + 0.06 ||
      along < -caution ||
      along > thing.length + caution
    )
      continue;
    const isOver = along >= 0 && along <= thing.length;
    if (thing.kind === 'spring') {
      if (!isOver || runner.y > 0.3) continue;
      // It throws her to the same height as boots do, and a little more.
      launch(runner, BOOTED_JUMP + 0.02);
      happening = { kind: 'sprung' };
    } else if (thing.kind === 'ramp' || thing.kind === 'carriage' || thing.kind === 'express') {
      const top = ROOF_METRES * (thing.kind === 'ramp' ? clamp(along / thing.length, 0, 1) : 1);
      if (runner.y > top - STEP_METRES) ground = Math.max(ground, isOver ? top : 0);
      else if (Math.abs(wasZ - z) > HALF_WIDTH + 0.06) {
        Object.assign(runner, { z: wasZ, lane: Math.round(wasZ / LANE_METRES) + 0 });
        happening = { kind: 'bump' };
      } else happening = { kind: 'crash', thing };
    } else if (strikes(thing, runner)) happening = { kind: 'crash', thing };
  }
  runner.rise -= GRAVITY;
  runner.y += runner.rise;
  runner.airTicks += 1;
  if (runner.y > ground) return happening;
  if (runner.airTicks > 12) happening ??= { kind: 'landed' };
  Object.assign(runner, { y: ground, rise: 0, airTicks: 0 });
  return happening;
}
