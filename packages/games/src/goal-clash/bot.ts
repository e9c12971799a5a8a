import type { Bot, Vec } from '@playloft/engine/rules';
import { chooseShot, NO_HABITS, readShot, type Skill, skillOf, TEAMS } from './rivals';
import { type Move, type State, STRIKE_TICK } from './rules';

function inCentimetres({ x, y }: Vec): { xCm: number; yCm: number } {
  return { xCm: Math.round(100 * x), yCm: Math.max(0, Math.round(100 * y)) };
}

/** Plays the home side just as a rival of this skill would. */
export function botWith(skill: Skill): Bot<State, Move> {
  return ({ kick }, rng) => {
    if (!kick.shot) {
      const shot = chooseShot(skill, rng);
      return {
        kind: 'shoot',
        ...inCentimetres(shot),
        bend: Math.round(100 * shot.bend),
        power: Math.round(100 * shot.power),
      };
    }
    const ready =
      kick.taker === 'away' && kick.ticks === STRIKE_TICK.away + Math.round(skill.reactionTicks);
    return ready
      ? { kind: 'dive', ...inCentimetres(readShot(kick.shot, NO_HABITS, skill, rng).spot) }
      : undefined;
  };
}

export const bot = botWith(skillOf(TEAMS.length - 1));
