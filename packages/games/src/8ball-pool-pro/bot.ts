import type { Bot } from '@playloft/engine/rules';
import { chooseShot } from '../kits/table/aiming';
import { ideasFor, type Skill, worthOf } from './planner';
import { RIVALS } from './rivals';
import type { Move, State } from './rules';

export function botWith(skill: Skill): Bot<State, Move> {
  return (state, rng) => {
    if (state.step.kind !== 'aiming') return undefined;
    const ideas = ideasFor(state, skill, rng);
    const worths = ideas.map((idea) => worthOf(state, idea, skill));
    const { from, ...stroke } = chooseShot(ideas, worths, skill, rng);
    return { seat: state.seat, ...stroke, ...(from && { from }) };
  };
}

export const bot = botWith(RIVALS.pro);
