import type { Opponent, Strength } from './opponents';
import { createRng } from './rng';
import type { Thought } from './rules';

export interface Question {
  seen: unknown;
  strength: string;
  cursor: number;
}

/** Exactly what the rules would have got by asking the opponent themselves. */
export function answer(opponent: Opponent, { seen, strength, cursor }: Question): Thought {
  const rng = createRng(0);
  rng.cursor = cursor;
  return { move: opponent(seen, strength as Strength, rng), cursor: rng.cursor };
}
