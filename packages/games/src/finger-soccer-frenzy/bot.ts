/** Plays whichever seat is waiting, as the computer would. */
import type { Bot } from '@playloft/engine/rules';
import { chooseShot, type Marksman } from '../kits/table/aiming';
import { ideasFor, STRENGTHS, worthOf } from './coach';
import type { Move, State } from './rules';

export function botWith(marksman: Marksman): Bot<State, Move> {
  return ({ step, discs, seat, isKickOff }, rng) => {
    if (step.kind !== 'aiming') return undefined;
    const ideas = ideasFor(discs, seat, marksman.ideas);
    return chooseShot(
      ideas,
      ideas.map((idea) => worthOf(discs, seat, idea, isKickOff)),
      marksman,
      rng,
    );
  };
}

export const bot = botWith(STRENGTHS.hard);
