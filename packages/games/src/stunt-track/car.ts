/** One tick of driving. Everything is measured from the road, so a loop is no special case. */
import { approach, clamp, cos, sin, TICKS_PER_SECOND } from '@playloft/engine/rules';
import { markAt } from '../kits/racing/ribbon';
import { FULL_LOCK } from '../kits/racing/wheel';
import { type Course, HALF_WIDTH, type Prop, START_METRES } from './course';
import { type Car, type CarId, CARS, type Controls, type Cue } from './state';

export const ROCKET_SPEED = 64;
/** How fast the car lines itself up with the road, a second. */
export const ALIGNING = 2.4;
export const RAIL = HALF_WIDTH - 1.1;
const GRAVITY = 22;
/** The wings press her down by this much for each squared metre a second. */
const DOWNFORCE = 0.02;
const FUEL = { air: 0.3, stunt: 0.14, hoop: 0.35 };
const REACH = { pad: 2.9, hoop: 2.8, barrel: 1.7, hammer: 2.3 };
const DT = 1 / TICKS_PER_SECOND;

type Report = (cue: Cue) => void;

export function carAt(id: CarId, side: number): Car {
  const still = { height: 0, angle: 0, speed: 0, rise: 0, wheel: 0, padTicks: 0, airTicks: 0 };
  return {
    id,
    along: START_METRES,
    side,
    ...still,
    fuel: 0.5,
    isBurning: false,
    prop: 0,
    checkpoints: 0,
  };
}

export function sideOf({ kind, side, along }: Prop, clock: number): number {
  return kind === 'hammer' ? 4.4 * sin(clock / 34 + along) : side;
}

/** Radians a second at full lock. */
export function turnRateOf({ id, speed }: Car): number {
  return Math.min(speed / 12, 1.5, (CARS[id].grip + 16) / Math.max(1, speed));
}

function putBack(car: Car, course: Course): void {
  const along = course.checkpoints[car.checkpoints - 1] ?? START_METRES;
  const prop = course.props.filter((passed) => passed.along < along).length;
  const { checkpoints, fuel } = car;
  Object.assign(car, carAt(car.id, 0), {
    along,
    prop,
    checkpoints,
    speed: 26,
    fuel: Math.max(0.5, fuel),
  });
}

function meetProps(car: Car, { props }: Course, clock: number, report: Report): void {
  for (let prop = props[car.prop]; prop && prop.along <= car.along; prop = props[(car.prop += 1)]) {
    if (Math.abs(car.side - sideOf(prop, clock)) > REACH[prop.kind]) continue;
    if (prop.kind === 'hoop') car.fuel += FUEL.hoop;
    else if (car.height > 2) continue;
    else if (prop.kind === 'pad') car.padTicks = 50;
    else car.speed = Math.min(car.speed, 22);
    report({ kind: prop.kind === 'hoop' || prop.kind === 'pad' ? prop.kind : 'knock' });
  }
}

function meetRail(car: Car, report: Report): void {
  const into = car.angle * Math.sign(car.side);
  car.side = clamp(car.side, -RAIL, RAIL);
  if (into <= 0) return;
  car.speed *= 1 - Math.min(0.4, 0.75 * into);
  car.angle *= -0.3;
  report({ kind: 'rail', force: into });
}

export function drive(
  car: Car,
  controls: Controls,
  course: Course,
  clock: number,
  report: Report,
): void {
  const { paving, bend, dip, forward, right, up } = markAt(course.ribbon, car.along);
  const hasRoad = paving !== 'gap' && Math.abs(car.side) < HALF_WIDTH + 0.5 && car.height > -1.2;
  const isDown = hasRoad && car.height <= 0;
  const { top, burn } = CARS[car.id];

  car.isBurning = controls.rocket && car.fuel > 0.02;
  car.padTicks = Math.max(0, car.padTicks - 1);
  const isRushing = car.isBurning || car.padTicks > 0;
  const pull = isRushing ? 1.4 * (ROCKET_SPEED - car.speed) : isDown ? 0.62 * (top - car.speed) : 0;
  const push = controls.brake && isDown ? -30 : pull;
  car.speed = Math.max(4, car.speed + (push - 0.3 * GRAVITY * forward.y) * DT);

  car.wheel = approach(car.wheel, controls.steer / FULL_LOCK, 0.14);
  const steering = car.wheel * turnRateOf(car) * (isDown ? 1 : 0.4);
  car.angle += (steering - bend * car.speed - ALIGNING * car.angle) * DT;
  car.along += (car.speed * cos(car.angle) * DT) / (1 - car.side * bend);
  // On a wall she slips towards its foot.
  car.side += (car.speed * sin(car.angle) - 1.6 * right.y) * DT;
  if (paving !== 'open' && paving !== 'gap' && car.height > -1.2 && Math.abs(car.side) > RAIL)
    meetRail(car, report);

  const load = car.speed * car.speed * (dip + (isDown ? DOWNFORCE : 0)) + GRAVITY * up.y;
  car.rise -= load * DT;
  car.height += car.rise * DT;
  if (hasRoad && car.height <= 0) {
    if (car.airTicks > 12) report({ kind: 'land', ticks: car.airTicks });
    Object.assign(car, { height: 0, rise: 0, airTicks: 0 });
  } else car.airTicks += 1;

  const thrill = car.airTicks > 0 ? FUEL.air : paving === 'stunt' ? FUEL.stunt : 0;
  meetProps(car, course, clock, report);
  car.fuel = clamp(car.fuel + (car.isBurning ? -burn : thrill) * DT, 0, 1);

  const next = course.checkpoints[car.checkpoints];
  if (next !== undefined && car.along >= next && car.height >= 0) {
    car.checkpoints += 1;
    report({ kind: 'checkpoint', along: next });
  }
  if (car.height < -9 || (up.y < 0.2 && car.height > 7)) {
    putBack(car, course);
    report({ kind: 'fall' });
  }
}
