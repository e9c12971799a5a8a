/** A space is plain JSON, and lives inside a game's state. */
import { type Vec, vec } from '../rules';
import { type Body, type BodyPlan, createBody, isActive } from './body';
import type { Contact } from './contacts';
import type { Joint } from './joints';

export interface Space<Tag = unknown> {
  /** In units a second, each second. */
  gravity: Vec;
  bodies: Body<Tag>[];
  joints: Joint[];
  contacts: Contact[];
  lastId: number;
}

export function createSpace<Tag>(gravity: Vec = { x: 0, y: 900 }): Space<Tag> {
  return { gravity: { ...gravity }, bodies: [], joints: [], contacts: [], lastId: 0 };
}

export function addBody<Tag>(space: Space<Tag>, plan: BodyPlan<Tag>): Body<Tag> {
  const body = createBody((space.lastId += 1), plan);
  space.bodies.push(body);
  return body;
}

export function bodyOf<Tag>({ bodies }: Space<Tag>, id: number): Body<Tag> {
  const body = bodies.find((one) => one.id === id);
  if (!body) throw new RangeError(`No body ${id} is in the space`);
  return body;
}

/** Call it after changing a body, or a joint on it, by hand. */
export function wake({ bodies }: Space, body: Body): void {
  const { bed } = body;
  for (const sleeper of bed === 0 ? [body] : bodies.filter((other) => other.bed === bed)) {
    sleeper.bed = 0;
    sleeper.stillTicks = 0;
  }
}

/** Its joints go with it, and what it held up wakes. */
export function removeBody(space: Space, { id }: Body): void {
  const holds = ({ first, second }: Contact | Joint): boolean => first === id || second === id;
  for (const { first, second } of [...space.contacts, ...space.joints].filter(holds)) {
    wake(space, bodyOf(space, first === id ? second : first));
  }
  space.contacts = space.contacts.filter((contact) => !holds(contact));
  space.joints = space.joints.filter((joint) => !holds(joint));
  space.bodies = space.bodies.filter((body) => body.id !== id);
}

/** Gives it an impulse: its mass times a change of velocity. Off its centre, that spins it too. */
export function kick(space: Space, body: Body, impulse: Vec, at: Vec = body): void {
  wake(space, body);
  body.velocity = vec.add(body.velocity, vec.scale(impulse, body.lightness));
  body.spin += vec.cross(vec.subtract(at, body), impulse) * body.turnability;
}

export function isAtRest({ bodies }: Space): boolean {
  return !bodies.some(isActive);
}
