/**
 * Moves discs from one exact moment of contact to the next, so nothing tunnels at any speed and
 * a shot goes precisely where the aim line says. Friction is each game's own affair.
 */
import { type Vec, vec } from '@playloft/engine/rules';
import type { Cushion, Disc, Table } from './table';

export type Contact<Piece> = { disc: Piece; seconds: number } & (
  | { kind: 'disc'; other: Piece }
  | { kind: 'cushion'; cushion: Cushion }
  | { kind: 'pocket'; pocket: number }
);

/** A contact that has happened. `normal` points at the disc, which closed at `speed`. */
export type Impact<Piece> = Contact<Piece> & { normal: Vec; speed: number };

/** A tight cluster can trade nudges for ever. What is left of the step is then dropped. */
const MOST_CONTACTS_A_STEP = 200;
/** Slower approaches than this are rounding error. */
const GRAZE = 1e-9;

/** When a point at (x, y), moving at (vx, vy), comes within `reach` of the origin. */
function secondsToReach(x: number, y: number, vx: number, vy: number, reach: number): number {
  const closing = -(x * vx + y * vy);
  if (closing <= GRAZE) return Infinity;
  const speedSquared = vx * vx + vy * vy;
  const spare = closing * closing - speedSquared * (x * x + y * y - reach * reach);
  return spare < 0 ? Infinity : Math.max(0, (closing - Math.sqrt(spare)) / speedSquared);
}

function secondsToCushion(disc: Disc, cushion: Cushion, within: number): number {
  const { from, to, along, normal, length } = cushion;
  const { x, y, vx, vy, radius } = disc;
  const height = (x - from.x) * normal.x + (y - from.y) * normal.y;
  const closing = -(vx * normal.x + vy * normal.y);
  if (height - radius > Math.max(0, closing) * within) return Infinity;
  if (closing > GRAZE && height > 0) {
    const seconds = Math.max(0, (height - radius) / closing);
    const offset = (x + vx * seconds - from.x) * along.x + (y + vy * seconds - from.y) * along.y;
    if (offset >= 0 && offset <= length) return seconds;
  }
  return Math.min(
    secondsToReach(x - from.x, y - from.y, vx, vy, radius),
    secondsToReach(x - to.x, y - to.y, vx, vy, radius),
  );
}

/** The first thing that a disc meets within so many seconds, if nothing changes speed. */
export function firstContact<Piece extends Disc>(
  disc: Piece,
  discs: readonly Piece[],
  table: Table,
  within: number,
): Contact<Piece> | undefined {
  const { x, y, vx, vy } = disc;
  let first: Contact<Piece> | undefined;
  for (const other of discs) {
    if (other === disc || other.pocket !== null) continue;
    const reach = disc.radius + other.radius;
    const seconds = secondsToReach(x - other.x, y - other.y, vx - other.vx, vy - other.vy, reach);
    if (seconds < (first?.seconds ?? within)) first = { kind: 'disc', disc, other, seconds };
  }
  for (const cushion of table.cushions) {
    const seconds = secondsToCushion(disc, cushion, within);
    if (seconds < (first?.seconds ?? within)) first = { kind: 'cushion', disc, cushion, seconds };
  }
  table.pockets.forEach((hole, pocket) => {
    const seconds = secondsToReach(x - hole.x, y - hole.y, vx, vy, hole.radius);
    if (seconds < (first?.seconds ?? within)) first = { kind: 'pocket', disc, pocket, seconds };
  });
  return first;
}

function push(disc: Disc, direction: Vec, speed: number): void {
  disc.vx += direction.x * speed;
  disc.vy += direction.y * speed;
}

function resolve<Piece extends Disc>(contact: Contact<Piece>, table: Table): Impact<Piece> {
  const { disc } = contact;
  const velocity = { x: disc.vx, y: disc.vy };
  if (contact.kind === 'pocket') {
    Object.assign(disc, { pocket: contact.pocket, vx: 0, vy: 0 });
    return {
      ...contact,
      normal: vec.scale(vec.normalize(velocity), -1),
      speed: vec.length(velocity),
    };
  }
  if (contact.kind === 'cushion') {
    const { from, to } = contact.cushion;
    const normal = vec.normalize(vec.subtract(disc, vec.nearestOnSegment(disc, from, to)));
    const speed = -vec.dot(velocity, normal);
    push(disc, normal, speed * (1 + table.cushionBounce));
    return { ...contact, normal, speed };
  }
  const { other } = contact;
  const normal = vec.normalize(vec.subtract(disc, other));
  const speed = vec.dot({ x: other.vx - disc.vx, y: other.vy - disc.vy }, normal);
  const share = (speed * (1 + table.discBounce)) / (disc.mass + other.mass);
  push(disc, normal, share * other.mass);
  push(other, normal, -share * disc.mass);
  return { ...contact, normal, speed };
}

export function advanceDiscs<Piece extends Disc>(
  discs: readonly Piece[],
  table: Table,
  seconds: number,
  onImpact: (impact: Impact<Piece>) => void,
): void {
  let left = seconds;
  for (let contacts = 0; contacts < MOST_CONTACTS_A_STEP; contacts += 1) {
    let next: Contact<Piece> | undefined;
    for (const disc of discs) {
      if (disc.vx === 0 && disc.vy === 0) continue;
      next = firstContact(disc, discs, table, next?.seconds ?? left) ?? next;
    }
    const step = next?.seconds ?? left;
    for (const disc of discs) {
      disc.x += disc.vx * step;
      disc.y += disc.vy * step;
    }
    if (!next) return;
    left -= step;
    onImpact(resolve(next, table));
  }
}

export interface Sighting<Piece> {
  /** Where the disc stands when it first touches something. */
  ghost: Vec;
  contact: Contact<Piece> | undefined;
}

/** Looks along a shot, for the aim line. `discs` are the others on the table. */
export function sight<Piece extends Disc>(
  disc: Piece,
  angle: number,
  discs: readonly Piece[],
  table: Table,
): Sighting<Piece> {
  const heading = vec.fromAngle(angle);
  const contact = firstContact({ ...disc, vx: heading.x, vy: heading.y }, discs, table, 1e6);
  return { ghost: vec.add(disc, vec.scale(heading, contact?.seconds ?? 0)), contact };
}
