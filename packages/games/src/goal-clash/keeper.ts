/** A keeper on the goal line: where the gloves are, and what they and the body can stop. */
import { clamp, TICKS_PER_SECOND, type Vec, vec } from '@playloft/engine/rules';
import { GOAL } from './shot';

const READY_HEIGHT = 1.15;
const DIVE_SPEED = 7.5;
const BODY_METRES = 1.7;
const FULL_STRETCH_METRES = 1.3;
/** How near the ball must pass to be stopped. */
const REACH_METRES = 0.5;
const CATCH_METRES = 0.22;
/** How far a keeper in full flight can still move his gloves from where he threw them. */
const ADJUST_METRES = 0.9;
/** Even at full stretch, the very corners are out of reach. */
const FURTHEST = { x: GOAL.halfWidth - 0.6, y: GOAL.height - 0.25 };

export interface Keeper {
  /** Where on the line the feet began. */
  stance: number;
  gloves: Vec;
  /** Where the gloves are going, once the keeper has made up his mind. */
  dive: Vec | null;
  /** Where they were going when he reached full stretch, after which there is no turning back. */
  committed: Vec | null;
  /** Multiplies the speed of the dive. */
  agility: number;
}

export function keeperAt(stance: number, agility: number): Keeper {
  return { stance, gloves: { x: stance, y: READY_HEIGHT }, dive: null, committed: null, agility };
}

export function diveFor(keeper: Keeper, { x, y }: Vec): void {
  const wanted = { x: clamp(x, -FURTHEST.x, FURTHEST.x), y: clamp(y, 0.25, FURTHEST.y) };
  keeper.dive = keeper.committed ? towards(keeper.committed, wanted, ADJUST_METRES) : wanted;
}

function towards(from: Vec, to: Vec, most: number): Vec {
  return vec.mix(from, to, most / Math.max(most, vec.distance(from, to)));
}

export function moveKeeper(keeper: Keeper): void {
  if (!keeper.dive) return;
  const stride = (DIVE_SPEED * keeper.agility) / TICKS_PER_SECOND;
  keeper.gloves = towards(keeper.gloves, keeper.dive, stride);
  if (stretchOf(keeper) === 1) keeper.committed ??= { ...keeper.dive };
}

/** From 0 when standing ready to 1 at full stretch. */
export function stretchOf({ stance, gloves }: Keeper): number {
  return Math.min(1, vec.distance(gloves, { x: stance, y: READY_HEIGHT }) / FULL_STRETCH_METRES);
}

/** The body trails from the gloves back towards where it stood. */
export function bodyDirectionOf({ stance, gloves }: Keeper): Vec {
  return vec.normalize({ x: gloves.x - stance, y: gloves.y - 0.2 });
}

export function catches({ gloves }: Keeper, ball: Vec): boolean {
  return vec.distance(gloves, ball) < CATCH_METRES;
}

export function stops(keeper: Keeper, ball: Vec): boolean {
  const direction = bodyDirectionOf(keeper);
  const head = vec.add(keeper.gloves, vec.scale(direction, 0.4 * (1 - stretchOf(keeper))));
  const heels = vec.add(keeper.gloves, vec.scale(direction, -BODY_METRES));
  return vec.distance(ball, vec.nearestOnSegment(ball, heels, head)) < REACH_METRES;
}
