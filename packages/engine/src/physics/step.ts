/** One tick of a space: find contacts, take short steps under them, bounce, and fall asleep. */
import { clamp, TICKS_PER_SECOND, type Vec, vec } from '../rules';
import { type Body, isActive, paceOf } from './body';
import { findContacts, SKIN, solidityIn } from './contacts';
import { constraintOf } from './joints';
import { Press } from './pressing';
import { castRay } from './rays';
import { type Constraint, STEP_SECONDS, STEPS_A_TICK } from './rows';
import { brake, settle } from './sleep';
import { type Space, wake } from './space';

export interface Impact<Tag = unknown> {
  first: Body<Tag>;
  second: Body<Tag>;
  point: Vec;
  /** How fast they met, and the impulse that it took to stop them. */
  speed: number;
  impulse: number;
}

type Finder = (id: number) => Body;

const MOST_SPEED = 6000;
const MOST_SPIN = 60;

function accelerate(body: Body, gravity: Vec): void {
  const { velocity, weight, drag, spinDrag } = body;
  const kept = 1 / (1 + drag * STEP_SECONDS);
  velocity.x = (velocity.x + gravity.x * weight * STEP_SECONDS) * kept;
  velocity.y = (velocity.y + gravity.y * weight * STEP_SECONDS) * kept;
  body.spin = clamp(body.spin / (1 + spinDrag * STEP_SECONDS), -MOST_SPIN, MOST_SPIN);
  const speed = vec.length(velocity);
  if (speed > MOST_SPEED) body.velocity = vec.scale(velocity, MOST_SPEED / speed);
}

function travel(body: Body): void {
  body.x += body.velocity.x * STEP_SECONDS;
  body.y += body.velocity.y * STEP_SECONDS;
  body.angle += body.spin * STEP_SECONDS;
}

/**
 * A body that is struck in mid-step has no contact yet with the wall behind it, and a crushed one
 * sinks in. If its centre has entered a wall, it goes back to the surface.
 */
function keepOutOfWalls(space: Space, body: Body, from: Vec): void {
  const isSolid = solidityIn(space);
  const walls = space.bodies.filter((other) => other.fixed && isSolid(body, other));
  const hit = castRay(walls, from, body);
  if (hit) Object.assign(body, vec.mix(from, body, Math.max(0, hit.share - SKIN / body.girth)));
}

function wakeJoined(space: Space, bodyWith: Finder): void {
  for (const joint of space.joints) {
    const ends = [bodyWith(joint.first), bodyWith(joint.second)];
    if (!ends.some(isActive)) continue;
    for (const end of ends) if (end.bed !== 0) wake(space, end);
  }
}

function constraintsIn(space: Space, bodyWith: Finder): { joints: Constraint[]; presses: Press[] } {
  const joints: Constraint[] = [];
  const presses: Press[] = [];
  const yields = (body: Body): boolean => !body.fixed && body.bed === 0;
  for (const joint of space.joints) {
    const [first, second] = [bodyWith(joint.first), bodyWith(joint.second)];
    if (yields(first) || yields(second)) joints.push(constraintOf(joint, first, second));
  }
  for (const contact of space.contacts) {
    const [first, second] = [bodyWith(contact.first), bodyWith(contact.second)];
    if (!yields(first) && !yields(second)) continue;
    for (const bearing of contact.bearings)
      presses.push(new Press(first, second, contact, bearing));
  }
  return { joints, presses };
}

/** Takes `steps` short steps on one search for contacts, and gives those that were impacts. */
function advance(space: Space, bodyWith: Finder, steps: number): Press[] {
  findContacts(space, steps * STEP_SECONDS);
  wakeJoined(space, bodyWith);
  const { joints, presses } = constraintsIn(space, bodyWith);
  const moving = space.bodies
    .filter(isActive)
    .map((body) => ({ body, from: { x: body.x, y: body.y }, pace: paceOf(body) }));
  const solve = (mend: boolean): void => {
    for (const joint of joints) joint.solve(mend);
    for (const press of presses) press.solve(mend);
  };
  for (let taken = 0; taken < steps; taken += 1) {
    for (const { body } of moving) if (!body.fixed) accelerate(body, space.gravity);
    for (const joint of joints) joint.warm();
    for (const press of presses) press.warm();
    solve(true);
    for (const { body } of moving) travel(body);
    solve(false);
  }
  const struck = presses.filter((press) => press.isImpact());
  for (const press of struck) press.rebound();
  const lying = new Set<Body>();
  const crushed = new Set<Body | undefined>();
  for (const press of presses) {
    if (press.bearing.push > 0) lying.add(press.across.first).add(press.across.second);
    crushed.add(press.crushed());
  }
  for (const { body, from, pace } of moving) {
    if (body.fixed) continue;
    if (lying.has(body)) brake(body, pace);
    const isAtRisk = crushed.has(body) || vec.distance(body, from) > body.girth / 2;
    if (isAtRisk) keepOutOfWalls(space, body, from);
  }
  return struck;
}

/** A contact made far ahead can stop what would have missed, so fast bodies are looked at oftener. */
function searchesFor({ bodies }: Space): number {
  const isFast = (body: Body): boolean =>
    body.group >= 0 && paceOf(body) / TICKS_PER_SECOND > 1.5 * body.girth;
  return bodies.some(isFast) ? STEPS_A_TICK : 1;
}

/** Moves the space on by one tick, and gives the hardest impact between each pair that met. */
export function step<Tag>(space: Space<Tag>): Impact<Tag>[] {
  const bodies = new Map(space.bodies.map((body) => [body.id, body]));
  function bodyWith(id: number): Body<Tag> {
    const body = bodies.get(id);
    if (!body) throw new RangeError(`Body ${id} left the space without removeBody`);
    return body;
  }
  for (const body of space.bodies) body.before = { x: body.x, y: body.y, angle: body.angle };
  if (!space.bodies.some(isActive)) return [];

  const searches = searchesFor(space);
  const impacts = new Map<string, Impact<Tag>>();
  for (let search = 0; search < searches; search += 1) {
    for (const press of advance(space, bodyWith, STEPS_A_TICK / searches)) {
      const { across, bearing, closingSpeed: speed } = press;
      const [first, second] = [bodyWith(across.first.id), bodyWith(across.second.id)];
      const pair = `${first.id} ${second.id}`;
      if (speed <= (impacts.get(pair)?.speed ?? 0)) continue;
      const point = { x: bearing.x, y: bearing.y };
      impacts.set(pair, { first, second, point, speed, impulse: speed * across.mass });
    }
  }
  settle(space, bodyWith);
  return [...impacts.values()];
}
