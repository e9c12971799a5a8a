/** Cars that go round and round their lanes. They brake for the player, if given the room. */
import { approach, at, range, vec } from '@playloft/engine/rules';
import { contactOf, type Hull, hullOf } from '../kits/cars/hull';
import { type Model, MODELS } from '../kits/cars/models';
import { TICK_SECONDS } from './car';
import type { Lane } from './lots/lot';
import { ANGLES, type Site } from './site';
import { middleOf } from './tiles';

const CRUISING_SPEED = 5;
const PULL = 3;
const BRAKE = 7;
/** How far beyond the map a lane runs, so that cars come and go out of sight. */
const RUN_OFF_METRES = 18;
const LOOK_AHEAD_METRES = 3.2;
const QUEUE_SPACING_METRES = 8;
const TRAFFIC_MODELS: Model[] = ['taxi', 'hatch', 'pickup', 'saloon'];

export interface Motorist {
  lane: number;
  model: Model;
  /** From the start of the lane. */
  metres: number;
  speed: number;
}

function laneOf({ lot }: Site, { lane }: Motorist): Lane {
  return at(lot.lanes ?? [], lane);
}

function isLevel({ heading }: Lane): boolean {
  return heading === 'east' || heading === 'west';
}

function lengthOf(site: Site, lane: Lane): number {
  return (isLevel(lane) ? site.width : site.height) + 2 * RUN_OFF_METRES;
}

export function startTraffic(site: Site): Motorist[] {
  return (site.lot.lanes ?? []).flatMap((lane, index) =>
    range(lane.cars).map((place) => ({
      lane: index,
      model: at(TRAFFIC_MODELS, (2 * index + place) % TRAFFIC_MODELS.length),
      metres: (lengthOf(site, lane) * (place + 0.3 + 0.25 * index)) / lane.cars,
      speed: CRUISING_SPEED,
    })),
  );
}

export function motoristHull(site: Site, motorist: Motorist): Hull {
  const lane = laneOf(site, motorist);
  const angle = ANGLES[lane.heading];
  const { x, y } = middleOf({ column: lane.line, row: lane.line });
  const middle = isLevel(lane) ? { x: site.width / 2, y } : { x, y: site.height / 2 };
  const spot = vec.add(middle, vec.fromAngle(angle, motorist.metres - lengthOf(site, lane) / 2));
  return hullOf({ x: spot.x, y: spot.y, angle }, MODELS[motorist.model]);
}

function isCutOff(hull: Hull, player: Hull): boolean {
  const { x, y } = vec.add(hull, vec.scale(hull.ahead, LOOK_AHEAD_METRES));
  return contactOf({ ...hull, x, y }, player) !== undefined;
}

/** `honk` is called when the player forces a car at full speed to brake. */
export function moveTraffic(traffic: Motorist[], site: Site, player: Hull, honk: () => void): void {
  for (const motorist of traffic) {
    const length = lengthOf(site, laneOf(site, motorist));
    const isJustAhead = (other: Motorist): boolean =>
      other !== motorist &&
      other.lane === motorist.lane &&
      (other.metres - motorist.metres + length) % length < QUEUE_SPACING_METRES;
    const cutOff = isCutOff(motoristHull(site, motorist), player);
    if (cutOff && motorist.speed === CRUISING_SPEED) honk();
    motorist.speed =
      cutOff || traffic.some(isJustAhead)
        ? approach(motorist.speed, 0, BRAKE * TICK_SECONDS)
        : approach(motorist.speed, CRUISING_SPEED, PULL * TICK_SECONDS);
    motorist.metres = (motorist.metres + motorist.speed * TICK_SECONDS) % length;
  }
}
