/** How she runs, jumps and glides. Speeds are in metres a tick. */
import { approach, at, TAU, vec } from '@playloft/engine/rules';
import type { Point } from '../kits/perspective/space';
import {
  beltDrift,
  broomAngle,
  DRAFT_HEIGHT,
  DRAFT_RADIUS,
  lightOf,
  type Pad,
  placeOf,
  SIZES,
} from './course';

export const HEADINGS = 24;
/** @alias The number after the last direction means none. */
export const STILL = HEADINGS;

export interface Controls {
  heading: number;
  jump: boolean;
}

export interface Knack {
  run: number;
  leap: number;
  /** How long the brolly bears her. */
  glideTicks: number;
}

export interface Hopper extends Point, Controls, Knack {
  velocity: Point;
  /** The pad that she last stood on, since when, and for how long she has been off it. */
  pad: number;
  landedAt: number;
  airTicks: number;
  /** A jump that was asked for just before she landed. */
  eagerTicks: number;
  glideLeft: number;
  isGliding: boolean;
  dazedTicks: number;
}

export type Happening = 'jump' | 'land' | 'boing' | 'swept' | 'open';

export const GRAVITY = 0.0095;
export const MELT_TICKS = 62;
const REFORM_TICKS = 170;
const GLIDE_FALL = 0.03;
const FASTEST_FALL = 0.4;
/** She may still jump this long after leaving an edge. */
const GRACE_TICKS = 7;
const RADIUS = 0.35;
/** She scrambles on to a ledge that is this far above her feet. */
const SCRAMBLE = 0.5;
const THICKNESS = 1;
const HEIGHT = 1.4;
/** Only this many pads to either side of her own can be reached in one leap. */
const NEAR_PADS = 5;

export function control(hopper: Hopper, { heading, jump }: Controls): void {
  if (jump && !hopper.jump) hopper.eagerTicks = 8;
  hopper.heading = heading;
  hopper.jump = jump;
}

export function isSolid(pad: Pad, index: number, hopper: Hopper, ticks: number): boolean {
  if (pad.kind === 'lantern') return lightOf(pad, ticks) > 0;
  const stood = ticks - hopper.landedAt;
  return pad.kind !== 'cloud' || index !== hopper.pad || stood < MELT_TICKS || stood > REFORM_TICKS;
}

export function isInDraft({ x, y, z }: Point, draft: Point): boolean {
  return (
    Math.abs(x - draft.x) < DRAFT_RADIUS &&
    Math.abs(z - draft.z) < DRAFT_RADIUS &&
    y < draft.y + DRAFT_HEIGHT &&
    y > draft.y - 6
  );
}

/** Whether a pad's broom is at a point, and if so the way that it pushes. */
export function broomPush(
  pad: Pad,
  { x, y, z }: Point,
  ticks: number,
): { x: number; y: number } | undefined {
  if (pad.kind !== 'sweeper' || Math.abs(y - pad.y) > 0.6) return undefined;
  const [arm, offset] = [vec.fromAngle(broomAngle(pad, ticks)), { x: x - pad.x, y: z - pad.z }];
  const along = vec.dot(arm, offset);
  if (Math.abs(vec.cross(arm, offset)) > 0.4 || Math.abs(along) > SIZES.sweeper[0])
    return undefined;
  return vec.scale({ x: -arm.y, y: arm.x }, along < 0 ? -1 : 1);
}

function runOn(hopper: Hopper, pad: Pad, ticks: number): void {
  const { velocity, heading, airTicks } = hopper;
  const wish = vec.fromAngle((heading * TAU) / HEADINGS, heading === STILL ? 0 : hopper.run);
  const grip = airTicks > 0 ? 0.011 : pad.kind === 'ice' ? 0.003 : 0.02;
  if (hopper.dazedTicks > 0) hopper.dazedTicks -= 1;
  else {
    velocity.x = approach(velocity.x, wish.x, grip);
    velocity.z = approach(velocity.z, wish.y, grip);
  }
  hopper.x += velocity.x;
  hopper.z += velocity.z;
  if (airTicks > 0) return;
  const [now, before] = [placeOf(pad, ticks), placeOf(pad, ticks - 1)];
  hopper.x += now.x - before.x;
  hopper.y = now.y;
  hopper.z += now.z - before.z + (pad.kind === 'belt' ? beltDrift(pad) : 0);
}

function fly(hopper: Hopper, pads: readonly Pad[]): void {
  const { velocity } = hopper;
  const isLifted = pads.some(({ draft }) => draft && isInDraft(hopper, draft));
  if (isLifted) hopper.glideLeft = hopper.glideTicks;
  hopper.isGliding =
    hopper.jump &&
    hopper.airTicks > 3 &&
    hopper.glideLeft > 0 &&
    (velocity.y < 0 || hopper.isGliding);
  if (!hopper.isGliding) velocity.y = Math.max(-FASTEST_FALL, velocity.y - GRAVITY);
  else if (isLifted) velocity.y = approach(velocity.y, 0.13, 0.02);
  else {
    velocity.y = approach(velocity.y, -GLIDE_FALL, velocity.y > 0 ? GRAVITY : 0.03);
    hopper.glideLeft -= 1;
  }
  hopper.y += velocity.y;
  hopper.airTicks += 1;
}

/** Keeps her out of a pad. True when she stands on it. */
function meet(hopper: Hopper, pad: Pad, ticks: number): boolean {
  const place = placeOf(pad, ticks);
  const [dx, dz] = [hopper.x - place.x, hopper.z - place.z];
  const [deepX, deepZ] = [
    SIZES[pad.kind][0] + RADIUS - Math.abs(dx),
    SIZES[pad.kind][1] + RADIUS - Math.abs(dz),
  ];
  if (deepX <= 0 || deepZ <= 0 || hopper.y > place.y || hopper.y < place.y - THICKNESS - HEIGHT)
    return false;
  if (hopper.y > place.y - SCRAMBLE) {
    if (hopper.velocity.y > 0.04) return false;
    hopper.y = place.y;
    return true;
  }
  if (Math.min(deepX, deepZ) > 0.5) hopper.velocity.y = Math.min(0, hopper.velocity.y);
  else if (deepX < deepZ) hopper.x += Math.sign(dx) * deepX;
  else hopper.z += Math.sign(dz) * deepZ;
  return false;
}

function launch(hopper: Hopper, rise: number): void {
  hopper.velocity.y = rise;
  Object.assign(hopper, { airTicks: GRACE_TICKS, eagerTicks: 0, isGliding: false });
}

export function hop(hopper: Hopper, pads: readonly Pad[], ticks: number): Happening | undefined {
  const { isGliding: wasGliding } = hopper;
  const first = Math.max(0, hopper.pad - NEAR_PADS);
  const near = pads.slice(first, hopper.pad + NEAR_PADS + 1);
  let happening: Happening | undefined;
  runOn(hopper, at(pads, hopper.pad), ticks);
  if (hopper.eagerTicks > 0 && hopper.airTicks < GRACE_TICKS) {
    launch(hopper, hopper.leap);
    happening = 'jump';
  }
  hopper.eagerTicks = Math.max(0, hopper.eagerTicks - 1);
  fly(hopper, near);
  if (hopper.isGliding && !wasGliding) happening = 'open';
  const under = near.findIndex(
    (pad, index) => isSolid(pad, first + index, hopper, ticks) && meet(hopper, pad, ticks),
  );
  if (under < 0) return happening;

  const pad = at(near, under);
  if (hopper.airTicks > GRACE_TICKS) happening = 'land';
  if (hopper.pad !== first + under || ticks - hopper.landedAt > REFORM_TICKS)
    hopper.landedAt = ticks;
  hopper.velocity.y = 0;
  Object.assign(hopper, {
    pad: first + under,
    airTicks: 0,
    isGliding: false,
    glideLeft: hopper.glideTicks,
  });
  if (pad.kind === 'drum') {
    launch(hopper, 0.33);
    return 'boing';
  }
  const push = broomPush(pad, hopper, ticks);
  if (!push) return happening;
  launch(hopper, 0.15);
  Object.assign(hopper.velocity, { x: 0.13 * push.x, z: 0.13 * push.y });
  hopper.dazedTicks = 22;
  return 'swept';
}
