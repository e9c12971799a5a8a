/** Bodies that lean on each other fall asleep together, and then neither move nor cost time. */
import { vec } from '../rules';
import { type Body, isActive, paceOf } from './body';
import type { Space } from './space';

/** In units a tick. */
const STILL = 0.04;
const TICKS_TO_SLEEP = 30;
const ROCKING_PACE = 20;
const KEPT_IN_BRAKING = 0.8;

function isStill(body: Body): boolean {
  const turned = Math.abs(body.angle - body.before.angle) * body.reach;
  return vec.distance(body, body.before) + turned < STILL;
}

/**
 * Nothing in the contacts would stop a box from rocking on a ball. So a slow body that lies on
 * something is braked while it is slowing anyway, which never hinders one that starts to move.
 */
export function brake(body: Body, paceBefore: number): void {
  const pace = paceOf(body);
  if (pace > ROCKING_PACE || pace >= paceBefore) return;
  body.velocity = vec.scale(body.velocity, KEPT_IN_BRAKING);
  body.spin *= KEPT_IN_BRAKING;
}

export function settle(space: Space, bodyWith: (id: number) => Body): void {
  const awake = space.bodies.filter((body) => !body.fixed && body.bed === 0);
  for (const body of awake) body.stillTicks = isStill(body) ? body.stillTicks + 1 : 0;
  if (!awake.some(({ stillTicks }) => stillTicks >= TICKS_TO_SLEEP)) return;

  // A union-find forest, in which each heap of bodies has one root.
  const parents = new Map<number, number>();
  function rootOf(id: number): number {
    const parent = parents.get(id);
    if (parent === undefined) return id;
    const root = rootOf(parent);
    parents.set(id, root);
    return root;
  }
  // A fixed body joins no heaps together, unless it moves and so keeps them awake.
  const carries = (id: number): boolean => isActive(bodyWith(id));
  for (const { first, second } of [...space.contacts, ...space.joints]) {
    const [one, other] = [rootOf(first), rootOf(second)];
    if (one !== other && carries(first) && carries(second)) parents.set(other, one);
  }
  const restless = space.bodies.filter(
    (body) => isActive(body) && body.stillTicks < TICKS_TO_SLEEP,
  );
  const kept = new Set(restless.map(({ id }) => rootOf(id)));
  for (const body of awake.filter(({ id }) => !kept.has(rootOf(id)))) {
    body.bed = rootOf(body.id);
    body.velocity = { x: 0, y: 0 };
    body.spin = 0;
  }
}
