/** Drifting: a car points where it is steered, and its motion catches up. */
import { clamp, TICKS_PER_SECOND, type Vec, vec, wrapAngle } from '@playloft/engine/rules';
import type { Pursuer, Vehicle } from './state';
import { BREEDS, type Handling, type LandId, landOf } from './tuning';

/** Within this angle of its target, a driver eases off full lock. */
const EASING_ANGLE = 0.25;

export function drift(vehicle: Vehicle, steer: number, { speed, turn, grip }: Handling): void {
  vehicle.angle += (steer * turn) / TICKS_PER_SECOND;
  vehicle.velocity = vec.mix(vehicle.velocity, vec.fromAngle(vehicle.angle, speed), grip);
  vehicle.x += vehicle.velocity.x / TICKS_PER_SECOND;
  vehicle.y += vehicle.velocity.y / TICKS_PER_SECOND;
}

/** From -1 for full left to 1 for full right. */
export function steerTowards(vehicle: Vehicle, target: Vec): number {
  const error = wrapAngle(vec.angleOf(vec.subtract(target, vehicle)) - vehicle.angle);
  return clamp(error / EASING_ANGLE, -1, 1);
}

export function chase(
  pursuer: Pursuer,
  quarry: Vehicle,
  zeal: number,
  land: LandId | undefined,
): void {
  const { speed, turn, grip, leadSeconds } = BREEDS[pursuer.breed];
  const target = vec.add(quarry, vec.scale(quarry.velocity, leadSeconds));
  const handling = {
    speed: speed * zeal,
    turn: turn * zeal,
    grip: grip * zeal * landOf(land).grip,
  };
  drift(pursuer, steerTowards(pursuer, target), handling);
}

/** Moves a vehicle out along `normal` and turns its motion away. Returns the speed of impact. */
export function rebound(vehicle: Vehicle, normal: Vec, depth: number): number {
  const impact = Math.max(0, -vec.dot(vehicle.velocity, normal));
  Object.assign(vehicle, vec.add(vehicle, vec.scale(normal, depth)));
  vehicle.velocity = vec.add(vehicle.velocity, vec.scale(normal, 1.5 * impact));
  // Glancing the nose off means that a car can never be left pushing at a wall.
  const ahead = vec.fromAngle(vehicle.angle);
  if (vec.dot(ahead, normal) < 0) vehicle.angle += vec.cross(ahead, normal) < 0 ? -0.2 : 0.2;
  return impact;
}
