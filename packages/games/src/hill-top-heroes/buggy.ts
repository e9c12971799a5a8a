/** The buggy: one rigid body on two sprung wheels. Its mass is 1, so forces are accelerations. */
import { clamp, TICKS_PER_SECOND, vec, type Vec } from '@playloft/engine/rules';
import { draughtAt, groundAt, roofAt, slopeAt, TERRAINS, type Track } from './tracks';
import { type Vehicle, type VehicleId, vehicleOf } from './vehicles';

export const WHEEL_RADIUS = 0.46;
/** Where each hub hangs when its spring is slack, rear first. */
export const HUBS: readonly Vec[] = [
  { x: -1, y: 0.62 },
  { x: 1.05, y: 0.62 },
];
export const TOP_SPEED = 19;
const HELMET = { x: -0.15, y: -1.05, radius: 0.3 };
const BUMPERS: readonly Vec[] = [
  { x: -1.45, y: -0.1 },
  { x: 1.55, y: 0.05 },
];
const SPRING = { stiffness: 42, damping: 4.6, travel: 0.4, stopStiffness: 700 };
const ENGINE = { push: 6.4, brake: 8, reverseSpeed: 5, rolling: 0.035 };
const AIR = { twist: 13, heldTwist: 2.6, fastestSpin: 6.5, spinDrag: 1.6 };
const INERTIA = 0.85;
/** Traction acts this share of the way down to the tyre, which keeps wheelies gentle. */
const WHEELIE = 0.45;
const SUBSTEPS = 4;
const STEP_SECONDS = 1 / TICKS_PER_SECOND / SUBSTEPS;

export interface Buggy extends Vec {
  model?: VehicleId;
  velocity: Vec;
  angle: number;
  spin: number;
  /** How far each wheel is pushed up. */
  squeeze: number[];
  grounded: boolean;
  /** The pedal was pressed in the air. One that is merely still held tips the buggy gently. */
  stunting: boolean;
}

export function parkedBuggy(): Buggy {
  return {
    x: 0,
    y: -0.93,
    velocity: { x: 0, y: 0 },
    angle: 0,
    spin: 0,
    squeeze: [0.15, 0.15],
    grounded: true,
    stunting: false,
  };
}

function push(buggy: Buggy, arm: Vec, force: Vec): void {
  buggy.velocity = vec.add(buggy.velocity, vec.scale(force, STEP_SECONDS));
  buggy.spin += (vec.cross(arm, force) / INERTIA) * STEP_SECONDS;
}

function tractionOf(vehicle: Vehicle, pedal: number, speed: number): number {
  if (pedal > 0)
    return (
      ENGINE.push * vehicle.push * clamp(2 * (1 - speed / (TOP_SPEED * vehicle.topSpeed)), 0, 1)
    );
  if (pedal < 0) return -ENGINE.brake * clamp(1 + speed / ENGINE.reverseSpeed, 0, 1);
  return -4 * ENGINE.rolling * speed;
}

/** Presses a round part of the buggy out of the ground, and says how deep it was. */
function support(buggy: Buggy, track: Track, part: Vec, radius: number, pedal: number): number {
  const arm = vec.rotate(part, buggy.angle);
  const centre = vec.add(buggy, arm);
  const along = slopeAt(track, centre.x);
  const depth = radius - (groundAt(track, centre.x) - centre.y) * along.x;
  if (depth <= 0) return 0;
  const normal = { x: along.y, y: -along.x };
  const velocity = vec.add(buggy.velocity, { x: -buggy.spin * arm.y, y: buggy.spin * arm.x });
  const bottomed = Math.max(0, depth - SPRING.travel);
  const spring = SPRING.stiffness * depth + SPRING.stopStiffness * bottomed;
  const damping = SPRING.damping * (bottomed > 0 ? 4 : 1);
  const load = Math.max(0, spring - damping * vec.dot(velocity, normal));
  const speed = vec.dot(velocity, along);
  const vehicle = vehicleOf(buggy.model);
  const grip = TERRAINS[track.terrain].grip * vehicle.grip * load;
  const traction = clamp(tractionOf(vehicle, pedal, speed) - ENGINE.rolling * speed, -grip, grip);
  push(buggy, arm, vec.scale(normal, load));
  push(buggy, vec.scale(arm, WHEELIE), vec.scale(along, traction));
  return depth;
}

/** One tick. `pedal` is 1 for gas, -1 for the brake and 0 for neither. */
export function drive(buggy: Buggy, track: Track, pedal: number): void {
  const draught = draughtAt(track, buggy);
  if (draught) buggy.velocity = vec.add(buggy.velocity, vec.scale(draught, 1 / TICKS_PER_SECOND));
  for (let step = 0; step < SUBSTEPS; step += 1) {
    buggy.velocity.y += TERRAINS[track.terrain].gravity * STEP_SECONDS;
    const depths = HUBS.map((hub) => support(buggy, track, hub, WHEEL_RADIUS, pedal));
    for (const bumper of BUMPERS) support(buggy, track, bumper, 0.3, 0);
    buggy.squeeze = depths.map((depth) => Math.min(depth, SPRING.travel));
    buggy.grounded = depths.some((depth) => depth > 0);
    if (buggy.grounded) buggy.stunting = false;
    const strength = buggy.stunting ? AIR.twist * vehicleOf(buggy.model).twist : AIR.heldTwist;
    const twist = buggy.grounded ? 0 : -pedal * strength;
    buggy.spin += (twist - AIR.spinDrag * buggy.spin) * STEP_SECONDS;
    buggy.spin = clamp(buggy.spin, -AIR.fastestSpin, AIR.fastestSpin);
    buggy.angle += buggy.spin * STEP_SECONDS;
    buggy.x += buggy.velocity.x * STEP_SECONDS;
    buggy.y += buggy.velocity.y * STEP_SECONDS;
  }
}

export function hasCrashed(buggy: Buggy, track: Track): boolean {
  const helmet = vec.add(buggy, vec.rotate(HELMET, buggy.angle));
  return (
    helmet.y + HELMET.radius > groundAt(track, helmet.x) ||
    helmet.y - HELMET.radius < roofAt(track, helmet.x)
  );
}
