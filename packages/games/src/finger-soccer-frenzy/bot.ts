/** Plays whichever seat is waiting, as the computer would. */
import type { Bot } from '@playloft/engine/rules';
import type { Marksman } from '../kits/table/aiming';
import { bestShot, isPersonAiming } from '../kits/table/seating';
import { STRENGTHS } from './coach';
import type { Move } from './match';
import { plannerFor } from './opponent';
import type { State } from './rules';

export function botWith(marksman: Marksman): Bot<State, Move> {
  return (state, rng) =>
    isPersonAiming(state) ? bestShot(plannerFor(state, marksman), rng) : undefined;
}

export const bot = botWith(STRENGTHS.hard);
