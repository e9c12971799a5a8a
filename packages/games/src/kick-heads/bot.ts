/** Plays the left seat as the computer would. */
import { at, type Bot } from '@playloft/engine/rules';
import type { Controls } from './match';
import type { Move, State } from './rules';
import { tacticsOf } from './tactics';
import { CUPS, type Skill } from './tuning';

export function isSame(first: Controls, second: Controls): boolean {
  return first.run === second.run && first.jump === second.jump && first.kick === second.kick;
}

export function botWith(skill: Skill): Bot<State, Move> {
  return (state) => {
    if (state.ticks % skill.reactionTicks !== 0) return undefined;
    const controls = tacticsOf(state, 0);
    return state.live && isSame(controls, at(state.players, 0).controls)
      ? undefined
      : { seat: 0, ...controls };
  };
}

export const bot = botWith(CUPS.gold.skill);
