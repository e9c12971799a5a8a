/** One tick of one toy. */
import { approach, PI, TICKS_PER_SECOND, vec, type Vec } from '@playloft/engine/rules';
import { gapAlong, placeOf, pointAt } from '../kits/racing/road';
import { FULL_LOCK } from '../kits/racing/wheel';
import { type Car, type Cue, TOYS } from './state';
import { featureAt, type FeatureKind, HALF_WIDTH, RADII, type Track } from './tracks';

export const AIR_TICKS = 40;
export const CAR_RADIUS = 1.4;
/** Further than this from the track's middle, a hand lifts her back. */
export const STRAY_METRES = 16;
const PACE = { winding: 0.62, zooming: 1.5, sticky: 0.42, flying: 1.3 };
const GRIP = { dry: 0.1, winding: 0.075, slick: 0.015 };
const FAN_PUSH = 42;
const DT = 1 / TICKS_PER_SECOND;

type Report = (cue: Cue) => void;

/** Sets her down on the track, so far on from where she was. */
export function lift(car: Car, { road }: Track, ahead = 0): void {
  const { x, y, angle } = pointAt(road, car.along + ahead, car.lane);
  Object.assign(car, {
    x,
    y,
    heading: angle,
    velocity: vec.fromAngle(angle, 12),
    airTicks: 0,
    metres: car.metres + ahead,
  });
  Object.assign(car, placeOf(road, car, car.along + ahead));
}

/** Says whether she was going into it hard. */
export function bounce(car: Car, from: Vec, room: number, share = 1): boolean {
  const gap = vec.distance(car, from);
  if (gap >= room || gap === 0) return false;
  const out = vec.normalize(vec.subtract(car, from));
  const into = Math.max(0, -vec.dot(car.velocity, out));
  Object.assign(car, vec.add(car, vec.scale(out, share * (room - gap))));
  if (share < 1) return false;
  car.velocity = vec.add(car.velocity, vec.scale(out, 1.4 * into));
  // It turns her a little aside, so that she cannot stay nose to it.
  car.heading += vec.cross(vec.fromAngle(car.heading), out) < 0 ? -0.08 : 0.08;
  return into > 8;
}

function wind(car: Car, seat: number, report: Report): void {
  if (car.controls.wind) {
    car.wound = Math.min(1, car.wound + (0.3 + 1.2 * Math.abs(car.wheel)) * DT);
    car.zoomTicks = 0;
  } else if (car.wound > 0) {
    car.zoomTicks = Math.round(car.wound * TOYS[car.toy].spring);
    if (car.wound > 0.15) report({ kind: 'zoom', seat, percent: Math.round(100 * car.wound) });
    car.wound = 0;
  } else car.zoomTicks = Math.max(0, car.zoomTicks - 1);
}

function meetFeatures(
  car: Car,
  seat: number,
  { road, features }: Track,
  clock: number,
  report: Report,
): FeatureKind | undefined {
  const near = features.find(({ along }) => Math.abs(gapAlong(road, along, car.along)) < 14);
  if (!near || car.airTicks > 0) return undefined;
  const feature = featureAt(road, near, clock);
  const { kind, angle, side } = feature;
  if (kind === 'block' || kind === 'roller') {
    if (bounce(car, feature, RADII[kind] + CAR_RADIUS)) report({ kind: 'knock', seat });
    return undefined;
  }
  if (vec.distance(car, feature) > RADII[kind]) return undefined;
  if (kind === 'fan')
    car.velocity = vec.add(
      car.velocity,
      vec.fromAngle(angle - (Math.sign(side) * PI) / 2, FAN_PUSH * DT),
    );
  if (kind === 'ramp') {
    car.airTicks = AIR_TICKS;
    report({ kind: 'jump', seat });
  }
  return kind;
}

export function drive(car: Car, seat: number, track: Track, clock: number, report: Report): void {
  const { top, turn, rough } = TOYS[car.toy];
  const isWinding = car.controls.wind;
  car.wheel = approach(car.wheel, car.controls.steer / FULL_LOCK, 0.15);
  car.airTicks = Math.max(0, car.airTicks - 1);
  wind(car, seat, report);
  const under = meetFeatures(car, seat, track, clock, report);

  const ground =
    car.airTicks > 0
      ? PACE.flying
      : under === 'sticky'
        ? PACE.sticky
        : Math.abs(car.side) > HALF_WIDTH + 0.8
          ? rough
          : 1;
  const effort =
    (isWinding ? PACE.winding : car.zoomTicks > 0 ? PACE.zooming : 1) *
    (car.skill === null ? 1 : 0.83 + 0.165 * car.skill);
  car.heading += car.wheel * turn * (isWinding ? 0.9 : 1) * (car.airTicks > 0 ? 0.5 : 1) * DT;
  const { x: ahead, y: aside } = vec.rotate(car.velocity, -car.heading);
  const eagerness = car.zoomTicks > 0 || under === 'sticky' ? 4.5 : 1.9;
  const grip = GRIP[under === 'slick' ? 'slick' : isWinding ? 'winding' : 'dry'];
  car.velocity = vec.rotate(
    { x: ahead + (top * ground * effort - ahead) * eagerness * DT, y: aside * (1 - grip) },
    car.heading,
  );
  Object.assign(car, vec.add(car, vec.scale(car.velocity, DT)));

  const place = placeOf(track.road, car, car.along);
  Object.assign(car, place, { metres: car.metres + gapAlong(track.road, car.along, place.along) });
  if (Math.abs(car.side) < STRAY_METRES) return;
  lift(car, track);
  report({ kind: 'lifted', seat });
}
