import type { Opponent, Rng } from '@playloft/engine/rules';
import { bestShot, type Planner } from '../kits/table/seating';
import type { Attempt } from './match';
import { ideasFor, type Position, type Shot, type Skill, worthOf } from './planner';
import { RIVALS } from './rivals';

const SKILLS = { easy: RIVALS.rookie, medium: RIVALS.regular, hard: RIVALS.pro };

export function plannerFor(position: Position, skill: Skill, rng: Rng): Planner<Shot> {
  return {
    marksman: skill,
    ideas: () => ideasFor(position, skill, rng),
    worthOf: (shot) => worthOf(position, shot, skill),
  };
}

export function attemptOf({ from, ...stroke }: Shot): Attempt {
  return { ...stroke, ...(from && { from }) };
}

export const opponent: Opponent<Position, Attempt> = (position, strength, rng) =>
  attemptOf(bestShot(plannerFor(position, SKILLS[strength], rng), rng));
