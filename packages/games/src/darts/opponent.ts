/** A rival aims where a good player would, with a hand that suits her style. */
import { at, clamp, lerp, type Opponent, type Rng, type Strength } from '@playloft/engine/rules';
import { missBy, roundOf } from '../kits/cups/tour';
import { middleOf } from './board';
import { adviceFor, GAMES } from './games';
import { WIDEST_THROW } from './match';
import type { Bed, Leg, Throw } from './state';

/** In millimetres, in the first round and the last. */
const SPREADS = [34, 11.5] as const;
const SPREAD_BY_STRENGTH: Record<Strength, number> = { easy: 34, medium: 12, hard: 4 };

/** What each style multiplies its spread by. */
const STYLES: readonly ((leg: Leg, bed: Bed) => number)[] = [
  () => 1,
  (_leg, { times }) => (times === 3 ? 0.75 : 1.5),
  (_leg, { times }) => (times === 2 ? 0.65 : 1.15),
  ({ visit }) => 1.4 - 0.4 * visit.length,
  ({ game, sides, seat }) =>
    GAMES[game].standing(at(sides, seat)) < GAMES[game].standing(at(sides, 1 - seat)) ? 0.8 : 1.1,
];

function throwWith(leg: Leg, steadiness: number, style: number, rng: Rng): Throw {
  const bed = adviceFor(leg);
  const spread = steadiness * at(STYLES, style)(leg, bed);
  const astray = (aim: number): number =>
    clamp(Math.round(aim + missBy(spread, rng)), -WIDEST_THROW, WIDEST_THROW) || 0;
  const { x, y } = middleOf(bed);
  return { x: astray(x), y: astray(y) };
}

export function throwOf(leg: Leg, level: number, rng: Rng): Throw {
  const { skill, style } = roundOf(level);
  return throwWith(leg, lerp(...SPREADS, Math.sqrt(skill)), style, rng);
}

export const opponent: Opponent<Leg, Throw> = (leg, strength, rng) =>
  throwWith(leg, SPREAD_BY_STRENGTH[strength], 0, rng);
