import type { Bot, Vec } from '@playloft/engine/rules';
import { STRIKE_TICK } from './kick';
import { chooseShot, NO_HABITS, RANKS, readShot, type Skill, skillOf } from './rivals';
import type { Move } from './rules';
import type { State } from './state';
import { TEAMS } from './teams';

function inCentimetres({ x, y }: Vec): { xCm: number; yCm: number } {
  return { xCm: Math.round(100 * x), yCm: Math.max(0, Math.round(100 * y)) };
}

/** Plays the home side much as a rival of this skill would, and now and then goes for the target. */
export function botWith(skill: Skill): Bot<State, Move> {
  return ({ scene, kick }, rng) => {
    if (scene === 'teams') return { kind: 'choose', team: rng.int(0, TEAMS.length - 1) };
    if (scene === 'bracket') return { kind: 'kick-off' };
    if (!kick.shot) {
      const aim = chooseShot(skill, rng);
      const { x, y } = kick.target && rng.chance(0.4) ? kick.target : aim;
      return {
        kind: 'shoot',
        ...inCentimetres({ x: x - kick.wind, y }),
        bend: Math.round(100 * aim.bend),
        power: Math.round(100 * aim.power),
      };
    }
    const ready =
      kick.taker === 'away' && kick.ticks === STRIKE_TICK.away + Math.round(skill.reactionTicks);
    return ready
      ? { kind: 'dive', ...inCentimetres(readShot(kick.shot, NO_HABITS, skill, rng).spot) }
      : undefined;
  };
}

export const bot = botWith(skillOf(RANKS - 1));
