/** All of them bluff. The beginner misjudges the odds, and the champion also reads something into each bid. */
import { at, maxBy, type Opponent, range, type Rng, type Strength } from '@playloft/engine/rules';
import {
  type Bid,
  counts,
  diceIn,
  facesOf,
  leastCount,
  type Move,
  type Position,
  type Seen,
} from './match';

/** `trust` is how surely a player who bid a face is taken to have one more of it than chance gives. */
const SKILLS: Record<Strength, { whim: number; trust: number; bluffs: number }> = {
  easy: { whim: 1.1, trust: 0, bluffs: 0.3 },
  medium: { whim: 0.35, trust: 0, bluffs: 0.15 },
  hard: { whim: 0.04, trust: 0.65, bluffs: 0.15 },
};
/** A bid is lost only if it is called, and often it is not. */
const UNCALLED = 0.3;

/** The chance that a bid is true, as the side to move sees it. */
export function chanceOf(position: Position, { count, face }: Bid, trust = 0): number {
  const { cups, side, bids, hasWilds } = position;
  const usual = hasWilds ? 1 / 3 : 1 / 6;
  const needed = count - at(cups, side).filter((die) => counts(position, die, face)).length;
  let spread = [1];
  cups.forEach((cup, other) => {
    const hasBid = bids.some((bid) => bid.side === other && bid.face === face);
    for (const die of range(other === side ? 0 : cup.length)) {
      const chance = hasBid && die === 0 ? usual + trust * (1 - usual) : usual;
      spread = [...spread, 0].map(
        (share, hits) => share * (1 - chance) + (spread[hits - 1] ?? 0) * chance,
      );
    }
  });
  return spread.slice(Math.max(0, needed)).reduce((total, share) => total + share, 0);
}

export function bestMove(position: Position, strength: Strength, rng: Rng): Move {
  const { whim, trust, bluffs } = SKILLS[strength];
  const last = position.bids.at(-1);
  const bluff = rng.chance(bluffs) ? rng.pick(facesOf(position)) : undefined;
  const opening = Math.floor(diceIn(position) / (position.hasWilds ? 4 : 7));
  const raises = facesOf(position)
    .map((face) => ({ face, count: Math.max(opening, leastCount(position, face)) }))
    .filter(({ count }) => count <= diceIn(position))
    .map((move) => {
      const chance = chanceOf(position, move, trust);
      return {
        move,
        worth: chance + UNCALLED * chance * (1 - chance) + (move.face === bluff ? 0.3 * chance : 0),
      };
    });
  const choices: { move: Move; worth: number }[] = raises;
  if (last) choices.push({ move: { call: true }, worth: 1 - chanceOf(position, last, trust) });
  return maxBy(choices, ({ worth }) => worth + rng.range(0, whim))?.move ?? { call: true };
}

export const opponent: Opponent<Seen, Move> = ({ position }, strength, rng) =>
  bestMove(position, strength, rng);
