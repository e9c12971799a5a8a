/** One tick of driving, with all that she can hit. */
import {
  approach,
  clamp,
  TICKS_PER_SECOND,
  vec,
  type Vec,
  wrapAngle,
} from '@playloft/engine/rules';
import { FULL_LOCK } from '../kits/racing/wheel';
import { isRaining } from './shifts';
import { type Cab, CABS, type Move, type State } from './state';
import { CELL, KERB, QUAY, SPAN, type Town, townOf, trafficAt, WALL } from './town';

export const RADIUS = 1.3;
export const WORKS_HALF = 9;
export const RAMP = { length: 7, width: 7, height: 1.8 };
/** A park has a tree this far out along each diagonal. */
export const TREE_OFFSET = 12.5;
const GRAVITY = 24;
const BUMP_SPEED = 7;
const BRUSH_METRES = 2.3;
const DT = 1 / TICKS_PER_SECOND;

export type Happening = 'bump' | 'jump' | 'land' | 'brush';

export function isWithin(point: Vec, centre: Vec, half: number): boolean {
  return Math.abs(point.x - centre.x) < half && Math.abs(point.y - centre.y) < half;
}

export function parkAt({ parks }: Town, point: Vec): number {
  return parks.findIndex((park) => isWithin(point, park, KERB));
}

/** Pushes her clear of the nearest point of something, and turns her along it. True if that was a bump. */
function shove(cab: Cab, nearest: Vec, room = RADIUS): boolean {
  const gap = vec.distance(cab, nearest);
  if (gap >= room) return false;
  const out =
    gap === 0 ? vec.fromAngle(cab.travel, -1) : vec.scale(vec.subtract(cab, nearest), 1 / gap);
  const into = -vec.dot(vec.fromAngle(cab.travel), out);
  const force = into * cab.speed;
  Object.assign(cab, vec.add(nearest, vec.scale(out, room)));
  if (force <= 0) return false;
  if (cab.speed > 0)
    cab.heading += 0.07 * into * (vec.cross(vec.fromAngle(cab.heading), out) < 0 ? -1 : 1);
  cab.speed *= force > BUMP_SPEED ? 1 - 0.75 * Math.abs(into) : 0.99;
  return force > BUMP_SPEED;
}

function meetTown(cab: Cab, town: Town): boolean {
  const square = (centre: Vec, half: number): boolean =>
    isWithin(cab, centre, half + RADIUS) &&
    shove(cab, {
      x: clamp(cab.x, centre.x - half, centre.x + half),
      y: clamp(cab.y, centre.y - half, centre.y + half),
    });
  const park = town.parks[parkAt(town, cab)];
  const quays = [-QUAY, SPAN + QUAY].flatMap((edge) => [
    shove(cab, { x: edge, y: cab.y }),
    shove(cab, { x: cab.x, y: edge }),
  ]);
  const tree = park && {
    x: park.x + TREE_OFFSET * (cab.x < park.x ? -1 : 1),
    y: park.y + TREE_OFFSET * (cab.y < park.y ? -1 : 1),
  };
  return [
    ...quays,
    ...town.houses.map((block) => square(block, WALL)),
    ...town.works.map((site) => square(site, WORKS_HALF)),
    tree !== undefined && shove(cab, tree, RADIUS + 0.6),
  ].includes(true);
}

function meetTraffic(
  { cab, clock, trafficTicks }: State,
  { traffic }: Town,
): Happening | undefined {
  let brushing = -1;
  let isHit = false;
  traffic.forEach((car, index) => {
    if (cab.height > 1.6 || !isWithin(cab, car, CELL + 3)) return;
    const spot = trafficAt(car, clock + trafficTicks);
    const nose = vec.fromAngle(spot.yaw, 1.1);
    const nearest = vec.nearestOnSegment(cab, vec.add(spot, nose), vec.subtract(spot, nose));
    if (vec.distance(cab, nearest) < RADIUS + 0.8 + BRUSH_METRES) brushing = index;
    if (shove(cab, nearest, RADIUS + 0.8)) isHit = true;
  });
  const hasBrushed = cab.brushing >= 0 && brushing < 0 && cab.soreTicks === 0 && cab.speed > 15;
  cab.brushing = brushing;
  return isHit ? 'bump' : hasBrushed ? 'brush' : undefined;
}

/** A park's ramp is a hump, so it throws her from either end. */
function leap(cab: Cab, { parks }: Town): Happening | undefined {
  const ramp = parks.find((park) => isWithin(cab, park, RAMP.width / 2));
  if (ramp && cab.height === 0 && cab.speed > 6) {
    Object.assign(cab, { height: 0.1, rise: 5 + 0.3 * cab.speed });
    return 'jump';
  }
  if (cab.height === 0) return undefined;
  cab.rise -= GRAVITY * DT;
  cab.height = Math.max(0, cab.height + cab.rise * DT);
  return cab.height === 0 ? 'land' : undefined;
}

export function drive(state: State, { steer, skid, brake }: Move): Happening[] {
  const { cab, level } = state;
  const town = townOf(level);
  const { top, turn, grass } = CABS[cab.id];
  cab.haltTicks = Math.max(0, cab.haltTicks - 1);
  cab.soreTicks = Math.max(0, cab.soreTicks - 1);
  cab.wheel = approach(cab.wheel, steer / FULL_LOCK, 0.16);
  if (cab.height === 0) {
    const cruise =
      top *
      (parkAt(town, cab) < 0 ? 1 : grass) *
      (skid ? 0.68 : 1) *
      (1 - 0.2 * Math.abs(cab.wheel));
    if (cab.haltTicks > 0) cab.speed *= 0.86;
    else cab.speed += (brake ? 2.2 * (-8 - cab.speed) : 1.35 * (cruise - cab.speed)) * DT;
    cab.heading += cab.wheel * turn * (skid ? 1.6 : 1) * clamp(cab.speed / 5, -1, 1) * DT;
    cab.travel +=
      wrapAngle(cab.heading - cab.travel) * (skid ? 0.075 : 0.17) * (isRaining(level) ? 0.62 : 1);
  }
  Object.assign(cab, vec.add(cab, vec.fromAngle(cab.travel, cab.speed * DT)));
  // The walls have the last word, so that traffic cannot push her into one.
  const happenings = [
    leap(cab, town),
    meetTraffic(state, town),
    meetTown(cab, town) ? ('bump' as const) : undefined,
  ];
  return happenings.flatMap((happening) => happening ?? []);
}
