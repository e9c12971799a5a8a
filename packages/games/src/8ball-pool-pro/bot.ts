import type { Bot } from '@playloft/engine/rules';
import { attemptOf } from '../kits/billiards/shots';
import { bestShot, isPersonAiming } from '../kits/table/seating';
import { plannerFor } from './opponent';
import type { Skill } from './planner';
import { RIVALS } from './rivals';
import type { Move, State } from './rules';

export function botWith(skill: Skill): Bot<State, Move> {
  return (state, rng) =>
    isPersonAiming(state)
      ? { seat: state.seat, ...attemptOf(bestShot(plannerFor(state, skill, rng), rng)) }
      : undefined;
}

export const bot = botWith(RIVALS.pro);
