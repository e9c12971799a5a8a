import { lerp, type Vec, vec } from '../rules';
import { measure, type Shape } from './shapes';

export interface Pose extends Vec {
  angle: number;
}

export interface BodyPlan<Tag> extends Vec {
  shape: Shape | readonly Shape[];
  /** The game's own data about it. */
  tag: Tag;
  angle?: number;
  /** Nothing can push it, but it goes at whatever `velocity` and `spin` it is given. */
  fixed?: boolean;
  /** Units, and radians, a second. */
  velocity?: Vec;
  spin?: number;
  density?: number;
  friction?: number;
  /** The share of its speed that a bounce gives back. */
  bounce?: number;
  /** The share of its speed, and of its spin, that it loses in a second. */
  drag?: number;
  spinDrag?: number;
  /** A multiple of gravity. Below zero it floats. */
  weight?: number;
  /** Bodies of one group above 0 pass through each other, and `GHOSTS` through everything. */
  group?: number;
}

/** Its place is its centre of mass, and its parts lie around that. */
export interface Body<Tag = unknown> extends Required<Omit<BodyPlan<Tag>, 'shape' | 'density'>> {
  id: number;
  parts: Shape[];
  /** One over its mass, and one over its moment of inertia. */
  lightness: number;
  turnability: number;
  /** How far it reaches from its centre, and half the thickness of its thinnest part. */
  reach: number;
  girth: number;
  /** Where it stood a tick ago. */
  before: Pose;
  stillTicks: number;
  /** 0 while awake. Bodies that fell asleep together share a number, and wake together. */
  bed: number;
}

export const GHOSTS = -1;

function girthOf({ corners, radius }: Shape): number {
  const middle = vec.scale(corners.reduce(vec.add), 1 / corners.length);
  const gaps = corners.map((from, index) => {
    const to = corners[index + 1] ?? corners[0] ?? from;
    return vec.distance(middle, vec.nearestOnSegment(middle, from, to));
  });
  return radius + Math.min(...gaps);
}

export function createBody<Tag>(id: number, plan: BodyPlan<Tag>): Body<Tag> {
  const { angle = 0, fixed = false, density = 1 } = plan;
  const drawn = [plan.shape].flat();
  const { area, centre, moment } = measure(drawn);
  if (!(area > 0 && density > 0)) throw new RangeError('A body needs an area and a density');
  // A fixed body turns about the place that it was given, as a flipper must.
  const origin = fixed ? { x: 0, y: 0 } : centre;
  const parts = drawn.map(({ corners, radius }) => ({
    corners: corners.map((corner) => vec.subtract(corner, origin)),
    radius,
  }));
  const { x, y } = vec.add(plan, vec.rotate(origin, angle));
  const reaches = parts.map(({ corners, radius }) => radius + Math.max(...corners.map(vec.length)));
  return {
    id,
    tag: plan.tag,
    x,
    y,
    angle,
    fixed,
    parts,
    velocity: { x: plan.velocity?.x ?? 0, y: plan.velocity?.y ?? 0 },
    spin: plan.spin ?? 0,
    friction: plan.friction ?? 0.6,
    bounce: plan.bounce ?? 0,
    drag: plan.drag ?? 0,
    // Without some, a ball on the level would roll for ever.
    spinDrag: plan.spinDrag ?? 0.5,
    weight: plan.weight ?? 1,
    group: plan.group ?? 0,
    lightness: fixed ? 0 : 1 / (density * area),
    turnability: fixed ? 0 : 1 / (density * moment),
    reach: Math.max(...reaches),
    girth: Math.min(...parts.map(girthOf)),
    before: { x, y, angle },
    stillTicks: 0,
    bed: 0,
  };
}

/** The speed of its fastest point. */
export function paceOf({ velocity, spin, reach, parts }: Body): number {
  const isBall = parts.length === 1 && parts[0]?.radius === reach;
  return vec.length(velocity) + (isBall ? 0 : Math.abs(spin) * reach);
}

export function isActive(body: Body): boolean {
  if (!body.fixed) return body.bed === 0;
  return body.spin !== 0 || body.velocity.x !== 0 || body.velocity.y !== 0;
}

export function toWorld(pose: Pose, point: Vec): Vec {
  return vec.add(pose, vec.rotate(point, pose.angle));
}

export function toLocal(pose: Pose, point: Vec): Vec {
  return vec.rotate(vec.subtract(point, pose), -pose.angle);
}

/** Where to draw it, `blend` of the way through the last tick. */
export function poseOf(body: Body, blend: number): Pose {
  const { x, y } = vec.mix(body.before, body, blend);
  return { x, y, angle: lerp(body.before.angle, body.angle, blend) };
}
