/** Points and stars: for time, for accuracy and for a car without a scratch. */
import { TICKS_PER_SECOND, vec } from '@playloft/engine/rules';
import { accuracyOf } from './bay';
import { siteOf } from './site';
import { carHull, type State, WRECKED } from './state';

const POINTS = { parked: 500, time: 2000, accuracy: 750, condition: 750, approach: 200 };

export function secondsOf({ ticks }: State): number {
  return ticks / TICKS_PER_SECOND;
}

export function isWithinPar(state: State): boolean {
  return secondsOf(state) <= siteOf(state).lot.parSeconds;
}

/** Until the car is parked, all that counts is how near it has come. */
export function scoreOf(state: State): number {
  const site = siteOf(state);
  if (state.stage !== 'parked') {
    return POINTS.approach * (1 - state.nearestMetres / vec.distance(site.start, site.bay));
  }
  // Par earns half of the points for time, and every tick saved earns more.
  const pace = site.lot.parSeconds / (site.lot.parSeconds + secondsOf(state));
  return (
    POINTS.parked +
    POINTS.time * pace +
    POINTS.accuracy * accuracyOf(carHull(state), site) +
    POINTS.condition * (1 - state.damage / WRECKED)
  );
}

export function starsOf(state: State): number {
  if (state.stage !== 'parked') return 0;
  return 1 + Number(isWithinPar(state)) + Number(state.damage === 0);
}
