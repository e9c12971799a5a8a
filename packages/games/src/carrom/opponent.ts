import type { Opponent, Rng } from '@playloft/engine/rules';
import type { Marksman } from '../kits/table/aiming';
import { bestShot, type Planner } from '../kits/table/seating';
import type { Shot } from './board';
import { ideasFor, RIVALS, worthOf } from './planner';
import type { Position } from './referee';

export function plannerFor(position: Position, marksman: Marksman, rng: Rng): Planner<Shot> {
  return {
    marksman,
    ideas: () => ideasFor(position, marksman, rng),
    worthOf: (shot) => worthOf(position, shot),
  };
}

export const opponent: Opponent<Position, Shot> = (position, strength, rng) =>
  bestShot(plannerFor(position, RIVALS[strength], rng), rng);
