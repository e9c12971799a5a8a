/** Sets out a level, and works out what a ball or a burst does to it. */
import { at, lerp, vec, type Vec } from '@playloft/engine/rules';
import { type Body, type Kind, LIGHTNESS, nearestPointOf, SHELF_DEPTH } from './bodies';
import type { Missile } from './fair';
import type { Level, Stack } from './levels';
import { strike } from './tumble';

export const CAN = { x: 15, y: 21 };

export const GUARD_RADIUS = 23;
/** Where a ball may be thrown. The lowest shelves are at y = 0. */
export const REACH = { side: 175, top: -270, bottom: 20 };
export const BURST_REACH = 105;
const PITCH = 32;
const PLANK_HALF_HEIGHT = 5;
const SHELF = { overhang: 9, halfHeight: 7 };
const BLOW = { back: 5.5, aside: 5.6, lift: 2.4 };
const BURST = { outward: 11, back: 3.4 };
const KINDS: Partial<Record<string, Kind>> = { c: 'tin', i: 'iron', f: 'fizzy', g: 'gold' };

type Part = Pick<Body, 'kind' | 'x' | 'y' | 'half'>;

function partsOf([x, y, plan]: Stack): Part[] {
  const rows = plan.split(' ').reverse();
  const shelf = { x: (at(rows, 0).length * PITCH) / 2 + SHELF.overhang, y: SHELF.halfHeight };
  const parts: Part[] = [{ kind: 'shelf', x, y: y + shelf.y, half: shelf }];
  let top = y;
  for (const row of rows) {
    const half = row.startsWith('=') ? { x: (row.length * PITCH) / 2, y: PLANK_HALF_HEIGHT } : CAN;
    if (half !== CAN) parts.push({ kind: 'plank', x, y: top - half.y, half });
    row.split('').forEach((mark, place) => {
      const kind = KINDS[mark];
      if (kind)
        parts.push({ kind, x: x + PITCH * (place - (row.length - 1) / 2), y: top - half.y, half });
    });
    top -= 2 * half.y;
  }
  return parts;
}

export function setOut({ stacks }: Level): Body[] {
  return stacks.flatMap(partsOf).map(({ kind, x, y, half }, id) => ({
    id,
    kind,
    x,
    y,
    half,
    lightness: LIGHTNESS[kind],
    turnability: (3 * LIGHTNESS[kind]) / vec.dot(half, half),
    loads: [],
    angle: 0,
    velocity: { x: 0, y: 0 },
    spin: 0,
    depth: 0,
    retreat: 0,
    felled: false,
  }));
}

export function isGuarded({ guards = [] }: Level, target: Vec): boolean {
  return guards.some(([x, y]) => vec.distance({ x, y }, target) < GUARD_RADIUS);
}

const isOnShow = ({ kind, depth }: Body): boolean => kind !== 'shelf' && depth <= SHELF_DEPTH;

/** From 0 for a miss to 1 for a ball whose middle meets the body. */
export function squarenessOf(body: Body, target: Vec, { radius }: Missile): number {
  return isOnShow(body)
    ? Math.max(0, 1 - vec.distance(nearestPointOf(body, target), target) / radius)
    : 0;
}

function burst(bodies: Body[], can: Body, bursts: Body[]): void {
  bursts.push(can);
  can.retreat += 2 * BURST.back;
  for (const body of bodies.filter((other) => other !== can && isOnShow(other))) {
    const point = nearestPointOf(body, can);
    const strength = 1 - vec.distance(point, can) / BURST_REACH;
    if (strength <= 0) continue;
    strike(
      body,
      vec.mix(body, point, 0.4),
      vec.normalize({ x: body.x - can.x, y: body.y - can.y - 18 }),
      BURST.outward * strength,
    );
    body.retreat += BURST.back * strength * body.lightness;
    if (body.kind === 'fizzy' && !bursts.includes(body)) burst(bodies, body, bursts);
  }
}

/** Returns what the ball struck, and the cans that burst. */
export function landBall(
  bodies: Body[],
  target: Vec,
  missile: Missile,
): { struck: Body[]; bursts: Body[] } {
  const struck = bodies.filter((body) => squarenessOf(body, target, missile) > 0);
  const bursts: Body[] = [];
  for (const body of struck) {
    const squareness = squarenessOf(body, target, missile);
    const point = nearestPointOf(body, target);
    strike(
      body,
      vec.mix(body, point, 0.6),
      vec.normalize(vec.subtract(body, target)),
      BLOW.aside * missile.force,
    );
    body.velocity.y -= BLOW.lift * body.lightness;
    // A square hit sends even iron back, while a graze shifts only what is light.
    body.retreat +=
      BLOW.back *
      missile.force *
      squareness *
      lerp(body.lightness, 0.75, squareness * squareness * squareness);
    const isLit = body.kind === 'fizzy' || (missile.isExplosive && body === struck[0]);
    if (isLit && !bursts.includes(body)) burst(bodies, body, bursts);
  }
  return { struck, bursts };
}
