/** The ringmaster, whose own drive sets each track's medals and is its ghost. */
import { at, clamp, lerp, once, TICKS_PER_SECOND } from '@playloft/engine/rules';
import { type Standards, timesFrom } from '../kits/racing/medals';
import { bendOver, markAt } from '../kits/racing/ribbon';
import { notchOf } from '../kits/racing/wheel';
import { ALIGNING, carAt, drive, sideOf, turnRateOf } from './car';
import { type Course, courseOf } from './course';
import { type Car, CARS, type Controls, type Place } from './state';
import { TRACKS } from './tracks';

export const THINK_EVERY_TICKS = 4;
const MOST_TICKS = 120 * TICKS_PER_SECOND;

function laneFor(car: Car, { props, ribbon }: Course, clock: number): number {
  const prop = props[car.prop];
  const seconds = prop ? (prop.along - car.along) / car.speed : Infinity;
  if (!prop || seconds > 1.15) return clamp(bendOver(ribbon, car.along, 40) * 260, -2.8, 2.8);
  if (prop.kind === 'pad' || prop.kind === 'hoop') return prop.side;
  const side = sideOf(prop, clock + seconds * TICKS_PER_SECOND);
  return prop.kind === 'barrel' ? -2.2 * Math.sign(side) : side - 4.2 * Math.sign(side);
}

export function pilot(car: Car, course: Course, clock: number, hand = notchOf): Controls {
  const { ribbon } = course;
  const { along, speed, angle, side } = car;
  const wanted = clamp(
    (2.6 * (laneFor(car, course, clock) - side)) / Math.max(15, speed),
    -0.25,
    0.25,
  );
  const turn =
    bendOver(ribbon, along + 0.06 * speed, 8) * speed + ALIGNING * angle + 7 * (wanted - angle);
  const sharpest = Math.max(
    ...[10, 30].map((ahead) => Math.abs(bendOver(ribbon, along + ahead, 16))),
  );
  const safeSpeed = Math.sqrt((CARS[car.id].grip + 18) / Math.max(0.001, sharpest));
  const isClear = safeSpeed > 62 && Math.abs(bendOver(ribbon, along + 50, 30)) < 0.015;
  const isThrilling = markAt(ribbon, along).paving === 'gap';
  return {
    steer: hand(turn / Math.max(0.3, turnRateOf(car))),
    rocket:
      isClear && !isThrilling && car.padTicks === 0 && car.fuel > (car.isBurning ? 0.02 : 0.3),
    brake: speed > safeSpeed + 2,
  };
}

export interface Pace {
  /** Where the ringmaster was at each tick. */
  trace: Place[];
  standards: Standards;
}

function setPace(level: number): Pace {
  const course = courseOf(level);
  const car = carAt('tumbler', 0);
  const trace: Place[] = [];
  let controls = pilot(car, course, 0);
  for (let clock = 0; car.along < course.finish && clock < MOST_TICKS; clock += 1) {
    if (clock % THINK_EVERY_TICKS === 0) controls = pilot(car, course, clock);
    trace.push({ along: car.along, side: car.side, height: car.height, angle: car.angle });
    drive(car, controls, course, clock, () => undefined);
  }
  const lateness = Math.sqrt((level - 1) / (TRACKS.length - 1));
  return { trace, standards: timesFrom(trace.length, lerp(0.7, 0.12, lateness)) };
}

const PACES = TRACKS.map((_, index) => once(() => setPace(index + 1)));

export function paceOf(level: number): Pace {
  return at(PACES, level - 1)();
}
