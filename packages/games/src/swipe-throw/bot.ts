import type { Bot } from '@playloft/engine/rules';
import { FLIGHT_TICKS, foresee, launch } from './court';
import { hoopOf, type Move, type State } from './rules';

/** Its hand grows less steady with every basket, as a person's does under pressure. */
const TREMBLE_CM_PER_BASKET = 1.1;

/** Leads the hoop and allows for the wind. */
export const bot: Bot<State, Move> = ({ attempt, baskets }, rng) => {
  if (attempt.ball || attempt.outcome) return undefined;
  const hoop = hoopOf(attempt, attempt.ticks + FLIGHT_TICKS);
  const drift = foresee(launch(0, hoop.z), attempt.wind, FLIGHT_TICKS).x;
  const tremble = Math.min(100, TREMBLE_CM_PER_BASKET * baskets) * rng.range(-1, 1);
  return { aimCm: Math.round(100 * (hoop.x - drift) + tremble), power: rng.int(-25, 25) };
};
