import type { Bot } from '@playloft/engine/rules';
import type { Marksman } from '../kits/table/aiming';
import { bestShot, isPersonAiming } from '../kits/table/seating';
import { plannerFor } from './opponent';
import { RIVALS } from './planner';
import type { Move, State } from './rules';

export function botWith(marksman: Marksman): Bot<State, Move> {
  return (state, rng) =>
    isPersonAiming(state)
      ? { seat: state.seat, ...bestShot(plannerFor(state, marksman, rng), rng) }
      : undefined;
}

export const bot = botWith(RIVALS.hard);
