/** How a computer drives. The more skilful wind their springs in more of the bends. */
import { clamp, TICKS_PER_SECOND, vec, wrapAngle } from '@playloft/engine/rules';
import { bendOver, gapAlong, pointAt } from '../kits/racing/road';
import { notchOf } from '../kits/racing/wheel';
import type { Car, Controls } from './state';
import { featureAt, RADII, type Track } from './tracks';

export const THINK_EVERY_TICKS = 6;

export function pilot(
  car: Car,
  { road, features }: Track,
  clock: number,
  skill: number,
  hand = notchOf,
): Controls {
  const speed = Math.max(12, vec.length(car.velocity));
  const reach = 6 + 0.36 * speed;
  const bend = bendOver(road, car.along + 2, 20);
  const coming = features.find(
    ({ along }) => gapAlong(road, car.along, along) > -3 && gapAlong(road, car.along, along) < 34,
  );
  let lane = clamp(car.lane * (1 - 0.6 * skill) + 90 * bend * skill, -4.5, 4.5);
  if (coming) {
    const { kind, side } = featureAt(
      road,
      coming,
      clock + (gapAlong(road, car.along, coming.along) / speed) * TICKS_PER_SECOND,
    );
    if (kind === 'ramp' || kind === 'fan') lane = side;
    else if (Math.abs(lane - side) < RADII[kind] + 3.4)
      lane = side - (side < 0 ? -1 : 1) * (RADII[kind] + 3.4);
  }
  const turn = wrapAngle(
    vec.angleOf(vec.subtract(pointAt(road, car.along + reach, lane), car)) - car.heading,
  );
  const isBend = Math.abs(bend) > 0.06 - 0.042 * skill;
  const wind = skill > 0.2 && isBend && car.wound < 1 && car.zoomTicks < 15 && car.airTicks === 0;
  return { steer: hand(3 * turn), wind };
}
