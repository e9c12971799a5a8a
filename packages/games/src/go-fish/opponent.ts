/** It is a game of memory: easy players recall almost nothing, medium ones the last few turns, and hard ones all. */
import { at, maxBy, minBy, type Opponent, type Strength } from '@playloft/engine/rules';
import { alikeIn, askable, creaturesIn } from './match';
import { type Clue, COPIES, type Move, type Seen } from './state';

const CLUES_RECALLED: Record<Strength, number> = { easy: 1, medium: 9, hard: Infinity };
/** How often an easy player asks for its favourite once more, and a medium one for whatever catches its eye. */
const WHIMS: Record<Strength, number> = { easy: 0.85, medium: 0.15, hard: 0 };
/** By how many are held: nearly whole sets are the ones to finish. */
const URGES = [0, 1, 3, 9];

/** How many of a seat's cards could be this creature. Infinity when it is known to hold one. */
export function chancesOf(
  clues: readonly Clue[],
  count: number,
  seat: number,
  creature: number,
): number {
  const own = clues.filter((clue) => clue.seat === seat);
  const latest = own.findLastIndex((clue) => clue.creature === creature);
  const clue = own[latest];
  if (!clue || clue.creature === null) return count;
  return clue.holds
    ? Infinity
    : Math.min(count, own.slice(latest).filter((later) => later.creature === null).length);
}

export const opponent: Opponent<Seen, Move> = (seen, strength, rng) => {
  if (seen.step === 'fishing') return { fish: true };
  const { hand, counts, sets, setSize, golden } = seen;
  const clues = seen.clues.slice(-CLUES_RECALLED[strength]);
  const asks = rng.shuffled(
    creaturesIn(hand).flatMap((creature) => askable(seen).map((from) => ({ creature, from }))),
  );
  const favourite = strength === 'easy' ? minBy(asks, ({ creature }) => creature) : undefined;
  if (rng.chance(WHIMS[strength])) return favourite ?? at(asks, 0);

  function worthOf({ creature, from }: { creature: number; from: number }): number {
    const held = alikeIn(hand, creature).length;
    const chances = chancesOf(clues, at(counts, from), from, creature);
    if (chances === Infinity) return 1000 + held + Number(creature === golden);
    if (strength !== 'hard') return chances;
    const loose = COPIES - held - setSize * sets.flat().filter((made) => made === creature).length;
    return chances * (setSize === COPIES ? at(URGES, held) : loose);
  }
  return maxBy(asks, worthOf) ?? at(asks, 0);
};
