import type { Opponent, Rng } from '@playloft/engine/rules';
import { type Attempt, attemptOf, type Shot } from '../kits/billiards/shots';
import { bestShot, type Planner } from '../kits/table/seating';
import { ideasFor, type Position, type Skill, worthOf } from './planner';
import { RIVALS } from './rivals';

const SKILLS = { easy: RIVALS.rookie, medium: RIVALS.regular, hard: RIVALS.pro };

export function plannerFor(position: Position, skill: Skill, rng: Rng): Planner<Shot> {
  return {
    marksman: skill,
    ideas: () => ideasFor(position, skill, rng),
    worthOf: (shot) => worthOf(position, shot, skill),
  };
}

export const opponent: Opponent<Position, Attempt> = (position, strength, rng) =>
  attemptOf(bestShot(plannerFor(position, SKILLS[strength], rng), rng));
