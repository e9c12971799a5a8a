/** Lets the bodies fall and knock each other, by small steps of sequential impulses. */
import { clamp, type Vec } from '@playloft/engine/rules';
import { type Body, boxOf, SHELF_DEPTH, type Touch, touchesOf } from './bodies';
import type { Stall } from './fair';

const SUBSTEPS = 2;
const PASSES = 6;
const STEP = 1 / SUBSTEPS;
/** Overlap beyond the slack is pushed out at this share a tick. */
const SLACK = 0.3;
const STIFFNESS = 0.3;
/** At this speed a substep is shorter than the thinnest plank. */
const TOP_SPEED = 16;
/** The most that a contact carries over to the next step. More would be a knock, and not a load. */
const HEAVIEST_LOAD = 1.5;

/** A direction in which a contact can push, with the impulse that it has given so far. */
interface Axis {
  way: Vec;
  firstLever: number;
  secondLever: number;
  give: number;
  impulse: number;
}

interface Contact {
  key: number;
  first: Body;
  second: Body;
  overlap: number;
  apart: Axis;
  along: Axis;
  dragged: number;
}

function leverOf(body: Body, point: Vec, way: Vec): number {
  return (point.x - body.x) * way.y - (point.y - body.y) * way.x;
}

function push(body: Body, way: Vec, lever: number, impulse: number): void {
  body.velocity.x += way.x * impulse * body.lightness;
  body.velocity.y += way.y * impulse * body.lightness;
  body.spin += lever * impulse * body.turnability;
}

export function strike(body: Body, point: Vec, way: Vec, impulse: number): void {
  push(body, way, leverOf(body, point, way), impulse);
}

function axisOf(first: Body, second: Body, point: Vec, way: Vec): Axis {
  const firstLever = leverOf(first, point, way);
  const secondLever = leverOf(second, point, way);
  const turning =
    firstLever * firstLever * first.turnability + secondLever * secondLever * second.turnability;
  return {
    way,
    firstLever,
    secondLever,
    give: first.lightness + second.lightness + turning,
    impulse: 0,
  };
}

function setImpulse({ first, second }: Contact, axis: Axis, impulse: number): void {
  push(first, axis.way, axis.firstLever, axis.impulse - impulse);
  push(second, axis.way, axis.secondLever, impulse - axis.impulse);
  axis.impulse = impulse;
}

/** The impulse that would have the two bodies part along an axis at `speed`. */
function impulseFor({ first, second }: Contact, axis: Axis, speed: number): number {
  const sliding =
    (second.velocity.x - first.velocity.x) * axis.way.x +
    (second.velocity.y - first.velocity.y) * axis.way.y;
  const turning = second.spin * axis.secondLever - first.spin * axis.firstLever;
  return axis.impulse + (speed - sliding - turning) / axis.give;
}

function relax(contact: Contact, friction: number): void {
  const { first, second, overlap, apart, along, dragged } = contact;
  setImpulse(
    contact,
    apart,
    Math.max(0, impulseFor(contact, apart, STIFFNESS * Math.max(0, overlap - SLACK))),
  );
  const grip = friction * apart.impulse;
  setImpulse(contact, along, clamp(impulseFor(contact, along, 0), -grip, grip));

  const slip = (first.retreat - second.retreat) / (first.lightness + second.lightness);
  contact.dragged = clamp(dragged + slip, -grip, grip);
  first.retreat -= (contact.dragged - dragged) * first.lightness;
  second.retreat += (contact.dragged - dragged) * second.lightness;
}

function contactAt(
  first: Body,
  second: Body,
  { point, normal, overlap }: Touch,
  end: number,
): Contact {
  const apart = axisOf(first, second, point, normal);
  const along = axisOf(first, second, point, { x: -normal.y, y: normal.x });
  return { key: 2 * second.id + end, first, second, overlap, apart, along, dragged: 0 };
}

function contactsAmong(bodies: readonly Body[]): Contact[] {
  const boxes = bodies.filter(({ depth }) => depth <= SHELF_DEPTH).map(boxOf);
  const contacts: Contact[] = [];
  for (const one of boxes) {
    for (const other of boxes) {
      const first = one.body;
      const second = other.body;
      if (first.id >= second.id || first.lightness + second.lightness === 0) continue;
      if (Math.abs(first.x - second.x) > one.bounds.x + other.bounds.x) continue;
      if (Math.abs(first.y - second.y) > one.bounds.y + other.bounds.y) continue;
      const touches = touchesOf(one, other).sort((left, right) => left.point.x - right.point.x);
      touches.forEach((touch, end) => contacts.push(contactAt(first, second, touch, end)));
    }
  }
  return contacts;
}

/** Starting from the last step's loads is what lets a tall stack stand still. */
function settle(bodies: readonly Body[], contacts: readonly Contact[], friction: number): void {
  for (const contact of contacts) {
    setImpulse(
      contact,
      contact.apart,
      contact.first.loads.find(({ key }) => key === contact.key)?.impulse ?? 0,
    );
  }
  for (let pass = 0; pass < PASSES; pass += 1)
    for (const contact of contacts) relax(contact, friction);
  for (const body of bodies) body.loads = [];
  for (const { first, key, apart } of contacts)
    first.loads.push({ key, impulse: Math.min(HEAVIEST_LOAD, apart.impulse) });
}

/** One tick. Returns the hardest knock in it. */
export function tumble(bodies: readonly Body[], { gravity, friction }: Stall): number {
  const loose = bodies.filter(({ kind }) => kind !== 'shelf');
  let hardest = 0;
  for (let step = 0; step < SUBSTEPS; step += 1) {
    for (const body of loose) body.velocity.y += gravity * STEP;
    const contacts = contactsAmong(bodies);
    settle(bodies, contacts, friction);
    for (const { apart } of contacts) hardest = Math.max(hardest, apart.impulse);
    for (const body of loose) {
      body.x += clamp(body.velocity.x, -TOP_SPEED, TOP_SPEED) * STEP;
      body.y += clamp(body.velocity.y, -TOP_SPEED, TOP_SPEED) * STEP;
      body.angle += body.spin * STEP;
      body.depth += body.retreat * STEP;
    }
  }
  return hardest;
}
