import { at, type Opponent, type Strength } from '@playloft/engine/rules';
import type { Act } from './match';
import { openPlaces, recall } from './recall';
import type { Seen } from './state';

/** The chance that a card which was shown comes to mind. */
const MEMORY: Record<Strength, number> = { easy: 0.2, medium: 0.55, hard: 0.95 };

export const opponent: Opponent<Seen, Act> = (seen, strength, rng) => {
  const places = recall(
    seen,
    (place) => at(seen.cards, place).seen && rng.chance(MEMORY[strength]),
  );
  return { place: rng.pick(places.length > 0 ? places : openPlaces(seen)) };
};
