/** The lamplighter, whose own drive sets each pass's medals. */
import { at, clamp, lerp, once } from '@playloft/engine/rules';
import type { Medal, Standards } from '../kits/racing/medals';
import { bendOver } from '../kits/racing/ribbon';
import { notchOf } from '../kits/racing/wheel';
import { courseOf } from './course';
import { ALIGNING, biteOf, drift, HANDBRAKE_ANGLE, isHome, stateAt } from './drift';
import { PASSES } from './passes';
import { CARS, type Move, type State } from './state';

export const THINK_EVERY_TICKS = 4;

export function pilot({ car, level }: State, hand = notchOf): Move {
  const course = courseOf(level);
  const { along, side, slip, slipRate } = car;
  const speed = Math.max(10, car.speed);
  const lantern = course.lanterns.find((spot) => spot.along > along + 3);
  const cart = course.carts.find((spot) => spot.along > along - 3 && spot.along < along + 40);
  const wantedLane = lantern && lantern.along < along + 55 ? lantern.edge * (course.half - 3.6) : 0;
  const lane = cart && wantedLane * cart.edge >= 0 ? -cart.edge : wantedLane;
  const wanted = clamp((1.4 * (lane - side)) / speed, -0.3, 0.3);
  const turn =
    bendOver(course.ribbon, along + 0.12 * speed, 8) * speed +
    ALIGNING * car.course +
    3.6 * (wanted - car.course);
  const wantedSlip = turn / (speed * biteOf(car, course));
  const lock = (wantedSlip + 0.7 * (wantedSlip - slip) - 0.08 * slipRate) / CARS[car.id].angle;
  const handbrake = Math.abs(lock) > 1.25;
  return { steer: hand(handbrake ? lock / HANDBRAKE_ANGLE : lock), handbrake };
}

function setStandards(level: number): Standards {
  const state = stateAt(level, 'firefly', 0);
  let controls = pilot(state);
  while (!isHome(state)) {
    if (state.clock % THINK_EVERY_TICKS === 0) controls = pilot(state);
    drift(state, controls, () => undefined);
  }
  const bronze = lerp(0.16, 0.75, (level - 1) / (PASSES.length - 1));
  const asked = (share: number): number => 50 * Math.round((share * state.banked) / 50);
  return [asked(bronze), asked(lerp(bronze, 1, 0.5)), asked(0.98)];
}

const STANDARDS = PASSES.map((_, index) => once(() => setStandards(index + 1)));

export function standardsOf(level: number): Standards {
  return at(STANDARDS, level - 1)();
}

export function medalOf({ level, banked }: State): Medal {
  return standardsOf(level).filter((least) => banked >= least).length as Medal;
}
