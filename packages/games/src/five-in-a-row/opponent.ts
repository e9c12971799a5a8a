/** Looks only at the few points that matter most. */
import type { Opponent, Rng, Strength } from '@playloft/engine/rules';
import { search, type Skill } from '../kits/board/search';
import { Cloth } from './cloth';
import { MIDDLE, POINTS, stepsBetween } from './lines';
import { isOpen, type Move, type Position, type State } from './match';

/** After this many buttons the champion thinks less, which bounds the server's replay. */
const FULL_THOUGHT_PLIES = 70;
const FIRST_POINTS_TRIED = 14;
/** How often the beginner attends only to her own lines. She always sees a four. */
const SELF_ABSORBED = 0.45;

const SKILLS: Record<Exclude<Strength, 'easy'>, Skill> = {
  medium: { depth: 2, positions: 400, whim: 40 },
  hard: { depth: 10, positions: 5000, whim: 4 },
};

export function bestPoint(position: Position, strength: Strength, rng: Rng): number {
  if (position.played.length === 0) return MIDDLE;
  const cloth = new Cloth(position);
  const nearestFirst = POINTS.toSorted(
    (one, other) => stepsBetween(one, MIDDLE) - stepsBetween(other, MIDDLE),
  );
  const choices = cloth.mostUrgent(
    FIRST_POINTS_TRIED,
    nearestFirst.filter((point) => isOpen(position, point)),
  );
  if (strength !== 'easy') {
    const skill = SKILLS[position.played.length > FULL_THOUGHT_PLIES ? 'medium' : strength];
    return search(cloth, skill, rng, choices).ply;
  }
  if (rng.chance(SELF_ABSORBED))
    choices.sort((one, other) => cloth.ownUrge(other) - cloth.ownUrge(one));
  return rng.pick(choices.slice(0, 3));
}

export const opponent: Opponent<State, Move> = ({ position }, strength, rng) => ({
  point: bestPoint(position, strength, rng),
});
