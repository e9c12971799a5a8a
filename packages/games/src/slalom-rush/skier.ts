/** One tick of skiing: carving on the snow, or turning in the air. */
import { approach, clamp, cos, sin, TICKS_PER_SECOND } from '@playloft/engine/rules';
import { FULL_LOCK } from '../kits/racing/wheel';
import { HALF_WIDTH } from './piste';
import { type Move, type Skier, SKIERS } from './state';

export const GRAVITY = 17;
export const TURNS_A_SECOND = 1.75;
/** Radians from straight downhill at full lock. */
export const CARVE = { upright: 0.62, tucked: 0.26 };
/** The share of the gap to the wanted heading that a tick closes. */
export const EDGE = { snow: 0.1, ice: 0.045 };
const TOP_SPEED = { upright: 23, tucked: 31 };
const TUMBLE_SPEED = 9;
const DT = 1 / TICKS_PER_SECOND;

export function carve(skier: Skier, { steer, tuck }: Move, isIcy: boolean): void {
  const build = SKIERS[skier.id];
  const posture = tuck ? 'tucked' : 'upright';
  const wanted = (steer / FULL_LOCK) * CARVE[posture] * build.carve;
  const isTumbling = skier.tumbleTicks > 0;
  const top = TOP_SPEED[posture] * build.speed * (1 - 0.3 * skier.heading * skier.heading);
  skier.tumbleTicks = Math.max(0, skier.tumbleTicks - 1);
  skier.heading += (wanted - skier.heading) * EDGE[isIcy ? 'ice' : 'snow'];
  skier.speed +=
    (isTumbling
      ? 6 * (TUMBLE_SPEED - skier.speed)
      : (skier.speed < top ? 1.1 : 0.5) * (top - skier.speed)) * DT;
}

/** A turn that is let go finishes by itself, or unwinds if it had barely begun. */
function turned(turns: number, push: number, rate: number): number {
  if (push !== 0) return turns + push * rate;
  const whole = Math.sign(turns) * Math.floor(Math.abs(turns) + 0.75);
  return approach(turns, whole + 0, rate);
}

export function fly(skier: Skier, { steer, tuck }: Move): void {
  const { locked } = skier;
  const rate = TURNS_A_SECOND * SKIERS[skier.id].spin * DT;
  if (Math.sign(steer) !== Math.sign(locked.steer)) locked.steer = 0;
  locked.tuck &&= tuck;
  skier.spin = turned(skier.spin, locked.steer === 0 ? Math.sign(steer) : 0, rate);
  skier.flip = turned(skier.flip, Number(tuck && !locked.tuck), 0.8 * rate);
  skier.heading *= 0.9;
  skier.rise -= GRAVITY * DT;
  skier.height += skier.rise * DT;
}

export function descend(skier: Skier): void {
  skier.along += skier.speed * cos(skier.heading) * DT;
  skier.side += skier.speed * sin(skier.heading) * DT;
  if (Math.abs(skier.side) <= HALF_WIDTH) return;
  // The deep snow of the banks.
  skier.side = clamp(skier.side, -HALF_WIDTH, HALF_WIDTH);
  skier.speed *= 0.985;
}
