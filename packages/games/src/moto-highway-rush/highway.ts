/** The road and its traffic, in metres and seconds: x across the road and z along it. */
import { at, clamp, range, type Rng, sin } from '@playloft/engine/rules';

export const LANES = [-4.5, -1.5, 1.5, 4.5];
export const HALF_ROAD = 6;
export const LEG_METRES = 1200;
export const SIGHT_METRES = 270;
export const TRAFFIC_SPEED = 27;
export const VEHICLES = {
  car: { halfWidth: 0.95, length: 4 },
  van: { halfWidth: 1.05, length: 5 },
  lorry: { halfWidth: 1.25, length: 9 },
};
export type Model = keyof typeof VEHICLES;
/** The leg, counted from 0, on which each first appears. */
export const DEBUTS = { lorries: 1, laneChanges: 2, threeAbreast: 4 };
/** A driver signals when the bike is this near, and pulls across when it is nearer. */
export const LANE_CHANGE = { signal: 120, move: 85, speed: 2.6 };
const PAINTS = 5;

export interface Vehicle {
  id: number;
  model: Model;
  paint: number;
  x: number;
  z: number;
  /** The middle of the lane that it means to end up in. */
  goal: number;
  passed: boolean;
}

export const legAt = (z: number): number => Math.max(0, Math.floor(z / LEG_METRES));

/** One over the radius: positive bends to the right. Bends tighten over the first legs. */
export function bendAt(z: number): number {
  const swing = sin(z / 170) * sin(z / 410 + 0.6);
  return (swing * clamp(0.45 + z / 9000, 0, 1) * clamp(z / 150, 0, 1)) / 210;
}

export function heightAt(z: number): number {
  return 5 * sin(z / 95) * sin(z / 330) + 7 * sin(z / 240);
}

export const gapAfter = (leg: number): number => Math.max(30, 52 - 3.5 * leg);

/** A knot of traffic, which always leaves a lane free. All drive at one speed, so it stays free. */
export function knotAt(z: number, firstId: number, leg: number, rng: Rng): Vehicle[] {
  const lanes = rng.shuffled(LANES);
  const count = rng.int(1, leg >= DEBUTS.threeAbreast ? 3 : 2);
  return range(count).map((index) => {
    const x = at(lanes, index);
    const model = rng.pick<Model>(
      leg >= DEBUTS.lorries ? ['car', 'car', 'van', 'lorry'] : ['car', 'car', 'van'],
    );
    const beside = lanes.slice(count).find((lane) => Math.abs(lane - x) < 4);
    const changes = index === 0 && leg >= DEBUTS.laneChanges && rng.chance(0.4);
    return {
      id: firstId + index,
      model,
      paint: rng.int(0, PAINTS - 1),
      x,
      z: z + rng.range(0, 6),
      goal: changes ? (beside ?? x) : x,
      passed: false,
    };
  });
}
