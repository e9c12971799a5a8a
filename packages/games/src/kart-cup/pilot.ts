/** A computer at the wheel. It has the player's controls, and sees only what is on the road. */
import { clamp, minBy, sin, vec, type Vec, wrapAngle } from '@playloft/engine/rules';
import { type Course, cutPlaceOf, cutPointAt, featureAt } from './course';
import { DRIVERS } from './drivers';
import { canFire } from './items';
import { TURN } from './kart';
import { bendOver, gapAlong, type Place, pointAt } from '../kits/racing/road';
import { KERB } from './widths';
import { type Controls, FULL_LOCK, type Kart, type Race, type Style } from './state';

const WIDEST_LINE = KERB - 2;
const CLEARANCE = 3.4;
/** It drifts when the road ahead needs this many radians a second. */
const DRIFT_RATE = { begin: 0.42, end: 0.08 };

function lookAhead({ speed }: Kart): number {
  return 7 + 0.42 * speed;
}

/** The racing line, bent towards what is worth having and round what is not. */
function lineOf(race: Race, kart: Kart, { road, features }: Course, style: Style): number {
  const gapTo = ({ along }: Place): number => gapAlong(road, kart.along, along);
  const isAhead = (place: Place, sight: number): boolean =>
    gapTo(place) > 2 && gapTo(place) < sight;
  const seen = features.filter(
    (feature, index) => isAhead(feature, style.sight) && (race.backAt[index] ?? 0) <= race.ticks,
  );
  let line = clamp(bendOver(road, kart.along, 45) * 190 + style.lane, -WIDEST_LINE, WIDEST_LINE);

  const prizes = seen.filter(({ kind }) => kind === 'pad' || (kind === 'crate' && !kart.item));
  line = minBy(prizes, ({ side }) => Math.abs(side - kart.side))?.side ?? line;

  const arrival = (place: Place): number => race.ticks + (60 * gapTo(place)) / (kart.speed + 1);
  const dangers: Place[] = [
    ...seen
      .filter(({ kind }) => kind === 'block' || kind === 'puddle' || kind === 'roller')
      .map((feature) => featureAt(road, feature, arrival(feature))),
    ...race.honeys.filter((honey) => isAhead(honey, style.sight)),
    ...race.karts.filter((other) => other.speed < kart.speed && isAhead(other, 10)),
  ];
  const inTheWay = dangers.filter(({ side }) =>
    [line, kart.side].some((path) => Math.abs(side - path) < CLEARANCE),
  );
  const danger = minBy(inTheWay, gapTo);
  if (!danger) return line;
  const ways = [danger.side - CLEARANCE, danger.side + CLEARANCE];
  const open = ways.filter((side) => Math.abs(side) < KERB - 0.5);
  return minBy(open, (side) => Math.abs(side - kart.side)) ?? line;
}

function isBoundForCut(kart: Kart, { cut }: Course, style: Style): boolean {
  if (kart.surface === 'cut') return true;
  const { along, side } = cutPlaceOf(cut, kart);
  const isAtMouth = kart.along > cut.from - 12 && kart.along < cut.from + 50 && along < 55;
  return style.takesCut && isAtMouth && Math.abs(side) < (along < 12 ? 12 : 5);
}

function aimOf(race: Race, kart: Kart, course: Course, style: Style, isCutting: boolean): Vec {
  const { road, cut } = course;
  const ahead = lookAhead(kart);
  if (isCutting) return cutPointAt(cut, cutPlaceOf(cut, kart).along + ahead);
  const toMouth = cut.from - kart.along;
  const isLiningUp = style.takesCut && toMouth > 0 && toMouth < 50;
  return pointAt(road, kart.along + ahead, isLiningUp ? 0 : lineOf(race, kart, course, style));
}

export function pilot(race: Race, kart: Kart, course: Course, style: Style): Controls {
  const isCutting = isBoundForCut(kart, course, style);
  const toAim = vec.subtract(aimOf(race, kart, course, style, isCutting), kart);
  const facing = kart.travel + 0.7 * wrapAngle(kart.heading - kart.travel);
  const error = wrapAngle(vec.angleOf(toAim) - facing);
  // The rate of turn that would carry it on an arc through its aim.
  const arc = (2.2 * Math.max(12, kart.speed) * sin(error)) / vec.length(toAim);
  const rate = arc / DRIVERS[kart.driver].turning;

  const needed = bendOver(course.road, kart.along + 4, 36) * kart.speed;
  const begins = Math.abs(needed) > DRIFT_RATE.begin && rate * Math.sign(needed) > DRIFT_RATE.begin;
  const holds = kart.drift === 0 ? begins : rate * kart.drift > DRIFT_RATE.end;
  const drift = style.drifts && (kart.isFlying || (holds && !isCutting));
  const wheel =
    drift && kart.drift !== 0
      ? (rate - kart.drift * TURN.drift) / TURN.driftWheel
      : rate / TURN.steered;
  // Adding zero turns -0, which JSON cannot hold, into 0.
  return { steer: Math.round(clamp(wheel, -1, 1) * FULL_LOCK) + 0, drift, brake: false };
}

/** Whether this is a good moment for the item that it holds. */
export function wantsToFire({ karts }: Race, kart: Kart, { road }: Course): boolean {
  if (!canFire(kart)) return false;
  const isAnyoneWithin = (from: number, to: number): boolean =>
    karts.some(({ metres }) => metres - kart.metres > from && metres - kart.metres < to);
  switch (kart.item) {
    case 'rocket':
      return isAnyoneWithin(4, 90) || kart.place === 1;
    case 'honey':
      return isAnyoneWithin(-60, -12) || Math.abs(bendOver(road, kart.along, 10)) > 0.02;
    case 'chilli':
      return (
        kart.timers.boost === 0 &&
        (kart.surface !== 'road' || Math.abs(bendOver(road, kart.along, 60)) < 0.007)
      );
    default:
      return true;
  }
}
