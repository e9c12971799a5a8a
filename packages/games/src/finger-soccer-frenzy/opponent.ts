import type { Opponent } from '@playloft/engine/rules';
import type { Marksman } from '../kits/table/aiming';
import { bestShot, type Planner } from '../kits/table/seating';
import { ideasFor, STRENGTHS, worthOf } from './coach';
import type { Played } from './match';
import type { Flick } from './pitch';

export function plannerFor({ discs, seat, isKickOff }: Played, marksman: Marksman): Planner<Flick> {
  return {
    marksman,
    ideas: () => ideasFor(discs, seat, marksman.ideas),
    worthOf: (flick) => worthOf(discs, seat, flick, isKickOff),
    // A match has many turns.
    briskness: 2,
  };
}

export const opponent: Opponent<Played, Flick> = (state, strength, rng) =>
  bestShot(plannerFor(state, STRENGTHS[strength]), rng);
