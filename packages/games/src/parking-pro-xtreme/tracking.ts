/** Brings a car that is off its route back onto it, by trying each short correction ahead of time. */
import { at, type Bot, minBy, range, vec, wrapAngle } from '@playloft/engine/rules';
import { contactOf, hullOf, type Pose } from '../kits/cars/hull';
import { MODELS } from '../kits/cars/models';
import { type Car, type Controls, drive } from './car';
import { BEAT_TICKS, controlsAt } from './route';
import type { Site } from './site';
import type { State } from './state';

export interface Style {
  foresightTicks: number;
  /** A radian of heading weighs as much as this many metres. */
  headingMetres: number;
}

const CORRECTION_TICKS = 5;
const SCRAPE_COST = 10;
const CORRECTIONS = [0, -1, 1].flatMap((steer) => [0, 1, -1].map((pedal) => ({ steer, pedal })));

function touchesSolid(site: Site, car: Car): boolean {
  const hull = hullOf(car, MODELS[site.model]);
  return site.solidsNear(hull).some((solid) => contactOf(hull, solid));
}

/** `line` is where the route has the car after each tick. */
export function trackerOf(
  site: Site,
  route: string,
  line: Pose[],
  style: Style,
): Bot<State, Controls> {
  const routeTicks = route.length * BEAT_TICKS;

  function strayOf({ car: from, ticks }: State, correction: Controls): number {
    const car = { ...from };
    return range(style.foresightTicks).reduce((stray, ahead) => {
      drive(car, ahead < CORRECTION_TICKS ? correction : controlsAt(route, ticks + ahead), site);
      const wanted = at(line, Math.min(ticks + ahead, line.length - 1));
      const metres = vec.distance(car, wanted);
      const turn = style.headingMetres * wrapAngle(car.angle - wanted.angle);
      const isScraping = ahead % CORRECTION_TICKS === 0 && metres > 0 && touchesSolid(site, car);
      return stray + metres * metres + turn * turn + (isScraping ? SCRAPE_COST : 0);
    }, 0);
  }

  return (state) => {
    const { ticks, controls } = state;
    if (ticks % CORRECTION_TICKS !== 0) return undefined;
    const planned = controlsAt(route, ticks);
    const choices = ticks < routeTicks ? [planned, ...CORRECTIONS] : [];
    const wanted = minBy(choices, (choice) => strayOf(state, choice)) ?? planned;
    return wanted.steer === controls.steer && wanted.pedal === controls.pedal ? undefined : wanted;
  };
}
