/** The flight of the ball, and its bounces off the rim, the backboard, a guard and the ground. */
import { clamp, TICKS_PER_SECOND, vec } from '@playloft/engine/rules';
import { dot, moved, type Point } from '../kits/perspective/space';

export const BALL_RADIUS = 0.17;
export const RIM_RADIUS = 0.39;
export const RIM_HEIGHT = 3.05;
export const NET_DEPTH = 0.55;
/** From the middle of the rim. */
export const BOARD = { behind: RIM_RADIUS + 0.1, halfWidth: 0.95, below: 0.2, above: 1.05 };
export const HANDS: Point = { x: 0, y: 1.2, z: 0 };
export const FLIGHT_TICKS = 64;
export const FULL_POWER = 100;
/** A straight throw of this strength goes in off the backboard. */
export const BANK_POWER = { least: 60, most: 82 };
export const GUARD_RADIUS = 0.32;

const FLIGHT_SECONDS = FLIGHT_TICKS / TICKS_PER_SECOND;
const GRAVITY = 13;
const RIM_THICKNESS = 0.02;
const STEPS = 4;
const STEP_SECONDS = 1 / TICKS_PER_SECOND / STEPS;
const BOUNCE = { rim: 0.42, board: 0.5, ground: 0.6, guard: 0.3 };
/** The share of its speed along a surface that the ball keeps. */
const SKID = 0.8;
const AUDIBLE_SPEED = 0.6;

export type Surface = keyof typeof BOUNCE;

export interface Ball extends Point {
  velocity: Point;
}

export interface Conditions {
  hoop: Point;
  guard: Point | null;
  wind: number;
  /** How fast time passes for the ball: low gravity is the same arc, flown slowly. */
  pace: number;
}

/** Power runs from -100 to 100, and 0 is perfect. A small error costs little, and a large one much. */
export function overshootOf(power: number): number {
  const error = power / FULL_POWER;
  return 0.22 * error + 2.2 * error * error * error;
}

/** A ball that, in still air, comes down to the height of a resting rim at this place. */
export function launch(across: number, distance: number): Ball {
  const rise = (RIM_HEIGHT - HANDS.y) / FLIGHT_SECONDS + (GRAVITY * FLIGHT_SECONDS) / 2;
  return {
    ...HANDS,
    velocity: { x: across / FLIGHT_SECONDS, y: rise, z: distance / FLIGHT_SECONDS },
  };
}

/** Where a ball will be after some ticks, if it meets nothing. */
export function foresee(ball: Ball, wind: number, ticks: number): Point {
  const seconds = ticks / TICKS_PER_SECOND;
  return moved(
    moved(ball, ball.velocity, seconds),
    { x: wind, y: -GRAVITY, z: 0 },
    (seconds * seconds) / 2,
  );
}

function nearestOn(surface: Surface, ball: Point, { hoop, guard }: Conditions): Point | null {
  if (surface === 'guard') return guard;
  if (surface === 'ground') return { x: ball.x, y: 0, z: ball.z };
  if (surface === 'board') {
    const x = clamp(ball.x, hoop.x - BOARD.halfWidth, hoop.x + BOARD.halfWidth);
    return {
      x,
      y: clamp(ball.y, hoop.y - BOARD.below, hoop.y + BOARD.above),
      z: hoop.z + BOARD.behind,
    };
  }
  const outwards = vec.normalize({ x: ball.x - hoop.x, y: ball.z - hoop.z || 1e-9 });
  return moved(hoop, { x: outwards.x, y: 0, z: outwards.y }, RIM_RADIUS);
}

/** Returns the speed of impact, or 0. */
function bounceOff(surface: Surface, ball: Ball, conditions: Conditions): number {
  const nearest = nearestOn(surface, ball, conditions);
  if (!nearest) return 0;
  const away = moved(ball, nearest, -1);
  const gap = Math.sqrt(dot(away, away));
  const reach = BALL_RADIUS + (surface === 'guard' ? GUARD_RADIUS : RIM_THICKNESS);
  if (gap >= reach || gap === 0) return 0;
  const normal = moved({ x: 0, y: 0, z: 0 }, away, 1 / gap);
  const impact = -dot(ball.velocity, normal);
  Object.assign(ball, moved(ball, normal, reach - gap));
  if (impact <= 0) return 0;
  const along = moved(ball.velocity, normal, impact);
  const skidded = impact > AUDIBLE_SPEED ? moved(along, along, SKID - 1) : along;
  ball.velocity = moved(skidded, normal, impact * BOUNCE[surface]);
  return impact;
}

/** One tick of flight. True if the ball went down through the rim. */
export function fly(
  ball: Ball,
  conditions: Conditions,
  onBounce: (surface: Surface) => void,
): boolean {
  const { hoop, wind, pace } = conditions;
  const gate = hoop.y - BALL_RADIUS;
  const wasAbove = ball.y > gate;
  for (let step = 0; step < STEPS; step += 1) {
    ball.velocity = moved(ball.velocity, { x: wind, y: -GRAVITY, z: 0 }, STEP_SECONDS * pace);
    Object.assign(ball, moved(ball, ball.velocity, STEP_SECONDS * pace));
    for (const surface of ['rim', 'board', 'ground', 'guard'] as const) {
      if (bounceOff(surface, ball, conditions) > AUDIBLE_SPEED) onBounce(surface);
    }
  }
  return (
    wasAbove &&
    ball.y <= gate &&
    vec.length({ x: ball.x - hoop.x, y: ball.z - hoop.z }) < RIM_RADIUS
  );
}

/** The net gathers a ball in and slows it. */
export function catchInNet(ball: Ball, hoop: Point): void {
  if (ball.y < hoop.y - NET_DEPTH) return;
  ball.velocity = {
    x: (hoop.x - ball.x) * 9,
    y: Math.max(ball.velocity.y, -2.6),
    z: (hoop.z - ball.z) * 9,
  };
}
