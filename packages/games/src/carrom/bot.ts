import type { Bot } from '@playloft/engine/rules';
import { chooseShot, type Marksman } from '../kits/table/aiming';
import { ideasFor, RIVALS, worthOf } from './planner';
import type { Move, State } from './rules';

export function botWith(marksman: Marksman): Bot<State, Move> {
  return (state, rng) => {
    if (state.step.kind !== 'aiming') return undefined;
    const ideas = ideasFor(state, marksman, rng);
    const worths = ideas.map((idea) => worthOf(state, idea));
    return { seat: state.seat, ...chooseShot(ideas, worths, marksman, rng) };
  };
}

export const bot = botWith(RIVALS.hard);
