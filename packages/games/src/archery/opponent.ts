/** A rival allows for the wind and leads the target, as well as her style lets her. */
import { at, clamp, lerp, type Opponent, type Rng, vec } from '@playloft/engine/rules';
import { missBy, ROUND_BY_STRENGTH, roundOf } from '../kits/cups/tour';
import { driftOf, phaseOnArrival, targetAt, WIDEST_AIM } from './range';
import type { Duel, Loose } from './state';

/** How shaky each is, and how far she misjudges the wind. */
const STYLES: readonly ((duel: Duel) => [shake: number, misjudging: number])[] = [
  () => [1, 1],
  () => [0.8, 2],
  () => [1.2, 0.3],
  ({ ends, seat }) => [1.35 - 0.35 * at(ends, seat).length, 1],
  ({ setPoints, seat }) => [at(setPoints, seat) < at(setPoints, 1 - seat) ? 0.7 : 1.05, 0.8],
];

export function looseOf(duel: Duel, round: number, rng: Rng): Loose {
  const { skill, style } = roundOf(round);
  const [shake, misjudging] = at(STYLES, style)(duel);
  const spread = shake * lerp(140, 34, Math.sqrt(skill));
  const drift = vec.scale(driftOf(duel), 1 + missBy(misjudging * lerp(0.3, 0.08, skill), rng));
  const phase = Math.round(duel.phase + 22) % 360;
  const astray = (aim: number): number =>
    clamp(Math.round(aim + missBy(spread, rng)), -WIDEST_AIM, WIDEST_AIM) || 0;
  return {
    x: astray(targetAt(duel.level, phaseOnArrival(duel.level, phase)) - drift.x),
    y: astray(-drift.y),
    phase,
  };
}

export const opponent: Opponent<Duel, Loose> = (duel, strength, rng) =>
  looseOf(duel, ROUND_BY_STRENGTH[strength], rng);
