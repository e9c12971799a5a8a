/** Natural Earth's shapes, as points on a ball of radius 1. `studio/build-map.ts` packs them. */
import { at, clamp, DEGREE, later, maxBy, once, range, sum } from '@playloft/engine/rules';
import { dot, type Point } from '../../kits/perspective/space';
import { OTHER_LANDS } from '../countries';
import { COUNTRIES } from '../journeys';

/** In radians, east and north. */
export interface Place {
  east: number;
  north: number;
}

export interface Land {
  name: string;
  /** Its place among the quiz's countries, if it is one. */
  country: number | undefined;
  rings: Point[][];
  middle: Point;
  /** How far its main part reaches from there, in radians. */
  reach: number;
  /** Neighbours differ in this. */
  tint: number;
}

const EARTH_RADIUS_KM = 6371;

/** Fetched after the first frame, which shows a globe of sea. */
export const SHAPES = later(() => import('./shapes'));

export function pointOf({ east, north }: Place): Point {
  return {
    x: Math.cos(north) * Math.sin(east),
    y: Math.sin(north),
    z: Math.cos(north) * Math.cos(east),
  };
}

export function placeOf({ x, y, z }: Point): Place {
  return { east: Math.atan2(x, z), north: Math.atan2(y, Math.hypot(x, z)) };
}

export function middleOf(points: readonly Point[]): Point {
  const total = (axis: keyof Point): number => sum(points.map((point) => point[axis]));
  return pointOf(placeOf({ x: total('x'), y: total('y'), z: total('z') }));
}

export const angleBetween = (one: Point, other: Point): number =>
  Math.acos(clamp(dot(one, other), -1, 1));

/** To the nearest hundred. */
export function kilometresBetween(one: Point, other: Point): number {
  return 100 * Math.max(1, Math.round((angleBetween(one, other) * EARTH_RADIUS_KM) / 100));
}

function ringOf(steps: string): Point[] {
  const tenths = steps.split(' ').map(Number);
  const place = { east: 0, north: 0 };
  return range(tenths.length / 2).map((index) => {
    place.east += (at(tenths, 2 * index) * DEGREE) / 10;
    place.north += (at(tenths, 2 * index + 1) * DEGREE) / 10;
    return pointOf(place);
  });
}

/** Halfway between the points that lie furthest out, so that a ragged coast does not pull it over. */
function heartOf(ring: readonly Point[]): Point {
  const middle = middleOf(ring);
  const ends = (['x', 'y', 'z'] as const).flatMap((axis) =>
    [1, -1].map((way) => maxBy(ring, (point) => way * point[axis]) ?? middle),
  );
  return middleOf([...ends, middle, middle]);
}

/** The largest come first, so that one which lies within another is drawn over it. */
const sortedLands = once((): Land[] => {
  const lands = SHAPES.get().shapes.map(({ name: id, rings: packed }) => {
    const rings = packed.map(ringOf);
    const main = maxBy(rings, ({ length }) => length) ?? [];
    const [middle, country] = [heartOf(main), COUNTRIES.findIndex((one) => one.id === id)];
    const name = COUNTRIES[country]?.name ?? OTHER_LANDS[id] ?? id;
    const reach = Math.max(...main.map((point) => angleBetween(point, middle)));
    return { name, rings, middle, reach, tint: -1, country: country < 0 ? undefined : country };
  });
  const gapTo = (land: Land, other: Land): number =>
    angleBetween(land.middle, other.middle) - 0.8 * other.reach;
  for (const land of lands.sort((one, other) => other.reach - one.reach))
    land.tint =
      maxBy(range(7), (tint) =>
        Math.min(
          9,
          ...lands.filter((other) => other.tint === tint).map((other) => gapTo(land, other)),
        ),
      ) ?? 0;
  return lands;
});

export function allLands(): Land[] {
  return SHAPES.isHere() ? sortedLands() : [];
}

export function landOf(country: number): Land {
  return at(
    allLands().filter((land) => land.country === country),
    0,
  );
}
