/** A rope is a string of light knots, which hang and sway, and one tether that bears the load. */
import { at, PI, range, type Vec, vec } from '../rules';
import { type Body, GHOSTS } from './body';
import { addJoint, removeJoint } from './joints';
import { circle } from './shapes';
import { addBody, bodyOf, type Space } from './space';

export interface Rope {
  /** The ids of the bodies along it, both ends included. */
  bodies: number[];
  /** The ids of the joints between them, and of the one from end to end. */
  links: number[];
  tether: number;
}

interface RopePlan<Tag> {
  /** It is tied to the centre of each. */
  first: Body<Tag>;
  second: Body<Tag>;
  /** For its knots. */
  tag: Tag;
  length?: number;
  links?: number;
}

const KNOT_RADIUS = 2;
/** A knot's mass, as a share of the lighter end's. */
const KNOT_SHARE = 0.02;

export function addRope<Tag>(space: Space<Tag>, plan: RopePlan<Tag>): Rope {
  const { first, second, tag, length = vec.distance(first, second), links = 10 } = plan;
  const mass = KNOT_SHARE / (Math.max(first.lightness, second.lightness) || 1);
  const density = mass / (PI * KNOT_RADIUS * KNOT_RADIUS);
  const knot = { shape: circle(KNOT_RADIUS), tag, density, drag: 1.5, group: GHOSTS };
  const knots = range(links - 1).map((index) =>
    addBody(space, { ...knot, ...vec.mix(first, second, (index + 1) / links) }),
  );
  const bodies = [first, ...knots, second];
  const tie = (from: Body, to: Body, most: number): number =>
    addJoint(space, { kind: 'tether', first: from, second: to, from, to, length: most }).id;
  return {
    bodies: bodies.map(({ id }) => id),
    links: range(links).map((link) => tie(at(bodies, link), at(bodies, link + 1), length / links)),
    tether: tie(first, second, length),
  };
}

/** Parts it after that many knots. Both halves go on dangling. */
export function cutRope(space: Space, rope: Rope, link: number): void {
  removeJoint(space, rope.tether);
  removeJoint(space, at(rope.links, link));
}

export function pathOf(space: Space, rope: Rope): Vec[] {
  return rope.bodies.map((id) => bodyOf(space, id));
}
