/** How the player's car drives: the front wheels steer and the rear axle follows. */
import { approach, tan, TICKS_PER_SECOND, type Vec, vec } from '@playloft/engine/rules';
import { type Pose, rightOf } from '../kits/cars/hull';
import { MODELS } from '../kits/cars/models';
import type { Site } from './site';
import { tileAt } from './tiles';

export const TICK_SECONDS = 1 / TICKS_PER_SECOND;
/** In metres a second. */
export const TOP_SPEED = { forward: 7, reverse: 4 };
const FULL_LOCK = 0.7;
const STEERING_PER_SECOND = 3.2;
const WHEELBASE_SHARE = 0.6;

/** Rates in metres a second squared. `grip` is the share of a slide that a tick takes away. */
const SURFACES = {
  tarmac: { pull: 4.5, coast: 8, brake: 16, grip: 1 },
  ice: { pull: 3, coast: 1.8, brake: 4, grip: 0.04 },
};

export interface Controls {
  /** -1 is left and 1 is right. */
  steer: number;
  /** 1 drives and -1 reverses. Either brakes a car that is going the other way. */
  pedal: number;
}

export interface Car extends Pose {
  /** Of the wheels, and negative in reverse. */
  speed: number;
  /** Of the body, which on ice is another matter. */
  velocity: Vec;
  wheelAngle: number;
}

export function isOnIce({ ground }: Site, point: Vec): boolean {
  const { column, row } = tileAt(point);
  return ground.markAt(column, row) === 'i';
}

export function wheelbaseOf({ model }: Site): number {
  return MODELS[model].length * WHEELBASE_SHARE;
}

export function drive(car: Car, { steer, pedal }: Controls, site: Site): void {
  const { pull, coast, brake, grip } = isOnIce(site, car) ? SURFACES.ice : SURFACES.tarmac;
  const wanted = pedal * (pedal > 0 ? TOP_SPEED.forward : TOP_SPEED.reverse);
  const pressed = pedal * car.speed < 0 ? brake : pull;
  car.speed = approach(car.speed, wanted, (pedal === 0 ? coast : pressed) * TICK_SECONDS);
  car.wheelAngle = approach(car.wheelAngle, steer * FULL_LOCK, STEERING_PER_SECOND * TICK_SECONDS);

  // The car turns about its rear axle, so its centre also swings sideways.
  const swing = car.speed * tan(car.wheelAngle);
  const ahead = vec.fromAngle(car.angle);
  const rolling = vec.add(vec.scale(ahead, car.speed), vec.scale(rightOf(ahead), swing / 2));
  car.velocity = vec.mix(car.velocity, rolling, grip);
  car.angle += (swing / wheelbaseOf(site)) * TICK_SECONDS;
  car.x += car.velocity.x * TICK_SECONDS;
  car.y += car.velocity.y * TICK_SECONDS;
}
