/** A track made ready to race on: its road, its hills, its short cut and what lies about. */
import {
  at,
  clamp,
  createRng,
  lerp,
  minBy,
  once,
  range,
  sin,
  vec,
  type Vec,
} from '@playloft/engine/rules';
import { bendOver, gapAlong, layRoad, type Place, pointAt, type Road } from '../kits/racing/road';
import { type Track, TRACKS } from './tracks';

/** From the short cut's middle to its fence. */
export const CUT_FENCE = 4.2;
export const RAMP = { length: 7, height: 1.3 };
/** What the short cut saves with no boost. A boost ignores its dirt, and saves far more. */
const CUT_SAVES_METRES = 20;
const ROLLER = { reach: 6.5, ticksARadian: 42 };
const SITE_METRES = 36;
const NEAR_METRES = 7;

export type FeatureKind = 'crate' | 'gem' | 'pad' | 'block' | 'roller' | 'puddle';

export interface Feature extends Vec, Place {
  kind: FeatureKind;
  angle: number;
}

export interface Cut {
  from: number;
  to: number;
  start: Vec;
  forward: Vec;
  angle: number;
  length: number;
  /** The share of top speed that its dirt allows. */
  pace: number;
}

export interface Course {
  track: Track;
  road: Road;
  cut: Cut;
  /** The road's rise to the metre, at each of its marks. */
  slopes: readonly number[];
  /** Where each ramp's lip is. */
  ramps: readonly number[];
  features: readonly Feature[];
  /** For each of the road's marks, the features that a kart there could touch. */
  nearby: readonly (readonly number[])[];
}

/** The land's height. The road, the short cut and the country all follow it. */
export function hillAt({ hills }: Track, { x, y }: Vec): number {
  return hills * (0.6 * sin(x / 52 + hills) + 0.55 * sin(y / 47 - x / 140 + 2 * hills));
}

function layCut(road: Road, [from, to]: Track['cut']): Cut {
  const start = pointAt(road, from);
  const span = vec.subtract(pointAt(road, to), start);
  const length = vec.length(span);
  const pace = clamp(length / (to - from - CUT_SAVES_METRES), 0.6, 0.95);
  return { from, to, start, forward: vec.normalize(span), angle: vec.angleOf(span), length, pace };
}

export function cutPlaceOf({ start, forward }: Cut, point: Vec): Place {
  const offset = vec.subtract(point, start);
  return { along: vec.dot(forward, offset), side: vec.cross(forward, offset) };
}

export function cutPointAt({ start, forward }: Cut, along: number, side = 0): Vec {
  return {
    x: start.x + forward.x * along - forward.y * side,
    y: start.y + forward.y * along + forward.x * side,
  };
}

/** A roller swings from kerb to kerb. All else stays where it is. */
export function featureAt(road: Road, feature: Feature, ticks: number): Feature {
  if (feature.kind !== 'roller') return feature;
  const side = ROLLER.reach * sin(ticks / ROLLER.ticksARadian + feature.along);
  const { x, y, angle } = pointAt(road, feature.along, side);
  return { kind: 'roller', along: feature.along, side, x, y, angle };
}

function layCourse(track: Track, seed: number): Course {
  const road = layRoad(track.corners);
  const cut = layCut(road, track.cut);
  const rng = createRng(seed);
  const isByJunction = (along: number): boolean =>
    [cut.from + 15, cut.to - 15].some((mouth) => Math.abs(gapAlong(road, along, mouth)) < 45);
  let sites = range(road.length / SITE_METRES - 3)
    .map((index) => (index + 2) * SITE_METRES)
    .filter((along) => !isByJunction(along));
  const features: Feature[] = [];

  /** Takes the free site that costs least, and the room after it. */
  function claim(costOf: (along: number) => number, room = 1): number {
    const site = minBy(sites, costOf);
    if (site === undefined) throw new Error(`${track.name} has no room for all that it holds`);
    sites = sites.filter((along) => along < site || along >= site + room);
    return site;
  }
  const put = (kind: FeatureKind, along: number, side: number): void =>
    void features.push({ kind, along, side, ...pointAt(road, along, side) });
  const bendAfter = (along: number): number =>
    Math.abs(bendOver(road, along - 15, 20)) + Math.abs(bendOver(road, along + 5, 30));
  const nearest = (share: number) => (along: number) => Math.abs(along - share * road.length);
  const straightNear = (share: number) => (along: number) =>
    bendAfter(along) * 40_000 + nearest(share)(along);

  const { ramps: rampCount = 0, blocks = 0, rollers = 0, puddles = 0 } = track;
  const ramps = range(rampCount).map((ramp) => claim(straightNear((ramp + 0.7) / rampCount), 40));
  for (const share of [0.13, 0.45, 0.78]) {
    const along = claim(nearest(share));
    for (const side of [-6, -3, 0, 3, 6]) put('crate', along, side);
  }
  for (const share of [0.28, 0.62, 0.92]) put('pad', claim(straightNear(share)), rng.pick([-4, 4]));
  for (const share of [0.05, 0.36, 0.7]) {
    const along = claim(nearest(share));
    const inside = clamp(bendOver(road, along, 20) * 300, -4.5, 4.5);
    for (const gem of range(4)) put('gem', along + 5 * gem, inside);
  }
  // Hazards come two to a site, one after the other and on opposite sides.
  const hazards = [
    ['block', blocks],
    ['puddle', puddles],
    ['roller', rollers],
  ] as const;
  for (const [kind, count] of hazards) {
    for (const pair of range(Math.ceil(count / 2))) {
      const along = claim(() => rng.next());
      const side = rng.pick([-1, 1]) * rng.range(2.5, 5.5);
      put(kind, along, side);
      if (2 * pair + 1 < count) put(kind, along + 17, -side);
    }
  }
  for (const share of [0.42, 0.5, 0.58]) {
    const place = { along: lerp(cut.from, cut.to, share), side: 0 };
    features.push({
      kind: 'gem',
      ...place,
      ...cutPointAt(cut, share * cut.length),
      angle: cut.angle,
    });
  }
  const nearby = road.marks.map((_, mark) =>
    range(features.length).filter(
      (index) =>
        Math.abs(gapAlong(road, mark * road.step, at(features, index).along)) < NEAR_METRES,
    ),
  );
  const slopes = road.marks.map(
    (mark) => hillAt(track, vec.add(mark, vec.fromAngle(mark.angle))) - hillAt(track, mark),
  );
  return { track, road, cut, slopes, ramps, features, nearby };
}

const COURSES = TRACKS.map((track, index) => once(() => layCourse(track, index)));

export function courseOf(track: number): Course {
  return at(COURSES, track)();
}
