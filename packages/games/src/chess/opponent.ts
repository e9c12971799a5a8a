import type { Opponent, Rng } from '@playloft/engine/rules';
import { type Act, actOf, type Played } from './match';
import type { Ply } from './position';
import { RIVALS } from './rivals';
import { beginThought, choiceOf, type Skill, think } from './search';

const SKILLS = { easy: RIVALS.beginner, medium: RIVALS.club, hard: RIVALS.master };

export function bestPly({ position, seen }: Played, rng: Rng, skill: Skill = RIVALS.expert): Ply {
  const thought = beginThought(position, seen, skill, rng);
  think(thought, position, skill);
  return choiceOf(thought);
}

export const opponent: Opponent<Played, Act> = (state, strength, rng) =>
  actOf(bestPly(state, rng, SKILLS[strength]));
