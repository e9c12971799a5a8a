/** Finds what touches what. A contact is made before bodies meet, so that nothing passes through. */
import { at, type Vec } from '../rules';
import { type Body, GHOSTS, isActive, paceOf } from './body';
import { type Hull, hullsOf } from './hulls';
import { type Space, wake } from './space';
import { type Spot, touchOf } from './touches';

export interface Bearing extends Spot {
  /** The impulses that it last bore, across and along. Starting from them keeps a stack steady. */
  push: number;
  grip: number;
}

export interface Contact {
  first: number;
  second: number;
  /** Which parts of the two. */
  parts: number;
  normal: Vec;
  bearings: Bearing[];
}

/** Bodies this near are held to touch. */
export const SKIN = 0.5;
const MOST_PARTS = 4096;

function groupedByFirst<Link extends { first: number }>(links: Link[]): Map<number, Link[]> {
  const groups = new Map<number, Link[]>();
  for (const link of links) {
    const group = groups.get(link.first);
    if (group) group.push(link);
    else groups.set(link.first, [link]);
  }
  return groups;
}

function mayMeet(first: Body, second: Body): boolean {
  if (first === second || (first.fixed && second.fixed)) return false;
  if (first.group === GHOSTS || second.group === GHOSTS) return false;
  return first.group === 0 || first.group !== second.group;
}

/** Whether two bodies are solid to each other. Those that are pinned or welded together are not. */
export function solidityIn({ joints }: Space): (first: Body, second: Body) => boolean {
  const held = joints.filter(({ kind }) => kind === 'pin' || kind === 'weld');
  const joined = groupedByFirst(held);
  const holds = (first: Body, second: Body): boolean =>
    joined.get(first.id)?.some((joint) => joint.second === second.id) ?? false;
  return (one, other) => mayMeet(one, other) && !holds(one, other) && !holds(other, one);
}

/** Pairs whose boxes overlap, found by a sweep from left to right. The older body comes first. */
function neighboursAmong(hulls: Hull[]): [Hull, Hull][] {
  const pairs: [Hull, Hull][] = [];
  hulls.sort((one, other) => one.left - other.left);
  hulls.forEach((one, index) => {
    for (let next = index + 1; next < hulls.length; next += 1) {
      const other = at(hulls, next);
      if (other.left > one.right) break;
      if (other.top > one.bottom || other.bottom < one.top) continue;
      pairs.push(one.body.id < other.body.id ? [one, other] : [other, one]);
    }
  });
  return pairs;
}

/** Renews the contacts that could matter in the next `seconds`, and wakes what they disturb. */
export function findContacts(space: Space, seconds: number): void {
  const known = groupedByFirst(space.contacts);
  const marginOf = (body: Body): number => SKIN + paceOf(body) * seconds;
  const isSolid = solidityIn(space);
  const hulls = space.bodies.flatMap((body) => hullsOf(body, marginOf(body)));
  const disturbed: Body[] = [];
  const contacts: Contact[] = [];

  for (const [one, other] of neighboursAmong(hulls)) {
    const [first, second] = [one.body, other.body];
    if (!isSolid(first, second)) continue;
    const parts = one.part * MOST_PARTS + other.part;
    const last = known
      .get(first.id)
      ?.find((old) => old.second === second.id && old.parts === parts);
    if (!isActive(first) && !isActive(second)) {
      if (last) contacts.push(last);
      continue;
    }
    const margin = marginOf(first) + marginOf(second);
    const touch = touchOf(one, other, margin);
    if (!touch?.spots.some(({ gap }) => gap < margin)) continue;
    const bearings = touch.spots.map(({ x, y, gap }, index) => {
      const borne = last?.bearings[index];
      return { x, y, gap, push: borne?.push ?? 0, grip: borne?.grip ?? 0 };
    });
    contacts.push({ first: first.id, second: second.id, parts, normal: touch.normal, bearings });
    if (first.bed !== 0 || second.bed !== 0) disturbed.push(first, second);
  }
  space.contacts = contacts;
  for (const body of disturbed) if (body.bed !== 0) wake(space, body);
}
