/**
 * Easy players misjudge their cards and call too much. Medium ones know the odds, but take a bet
 * for no sign of strength. Hard ones read the betting, mind their position, and bluff. Each also
 * has a temper, from the ladder.
 */
import { at, clamp, lerp, type Opponent, type Rng, type Strength } from '@playloft/engine/rules';
import { contenders, owedBy, potSized, raisesFor } from './betting';
import { temperAt } from './ladder';
import { equityOf, priceOf } from './odds';
import type { Move, Seen } from './state';

const TRIALS: Record<Strength, number> = { easy: 16, medium: 70, hard: 160 };
/** How much more than the price of a call a hand must be worth. */
const CAUTION: Record<Strength, number> = { easy: -0.18, medium: 0.03, hard: 0.03 };
/** The same for a call of all one's chips. Hard players have allowed for the bet already. */
const FEAR: Record<Strength, number> = { easy: 0.06, medium: 0.18, hard: 0.08 };
/** How far above its fair share a hand must be to bet. */
const EDGE: Record<Strength, number> = { easy: 0.32, medium: 0.22, hard: 0.13 };
/** Five rivals with this many imagined hands each still fit in one pack. */
const MOST_READ = 4;
const SHORT_STACK_BLINDS = 10;
const CHIP = 5;

const CALL: Move = { act: 'call' };

function raiseBy(seen: Seen, own: number, share: number): Move {
  const limits = raisesFor(seen, own);
  if (!limits) return CALL;
  const wanted = CHIP * Math.round(potSized(seen, own, share) / CHIP);
  // A bet of half one's chips is as good as all of them.
  const { stack, bet } = at(seen.entrants, own);
  return { raise: clamp(2 * wanted > stack + bet ? Infinity : wanted, limits.least, limits.most) };
}

/** Before the flop, only those who have put chips in by choice count as rivals. */
export function rivalsOf(seen: Seen, own: number, reads: boolean): number[] {
  const { entrants, board } = seen;
  const others = contenders(seen)
    .filter((seat) => seat !== own)
    .map((seat) => at(entrants, seat));
  const engaged = others.filter(({ actedAt }) => board.length > 0 || actedAt !== null);
  const imagined = engaged.map(({ raises, bet }) =>
    reads ? Math.min(MOST_READ, 1 + raises + Number(raises > 0 && bet > 0)) : 1,
  );
  return imagined.length > 0 ? imagined : [1];
}

function chooseBet(seen: Seen, strength: Strength, rng: Rng): Move {
  const { entrants, board, bigBlind, toMatch, level } = seen;
  const own = at(seen.awaited, 0);
  const { looseness, nerve } = temperAt(level, own);
  const rivals = rivalsOf(seen, own, strength === 'hard');
  const equity = equityOf(seen.hand, board, rivals, TRIALS[strength], rng);
  const edge = equity - 1 / (1 + rivals.length);
  const fold: Move = owedBy(seen, own) > 0 ? { act: 'fold' } : CALL;

  if (board.length === 0 && toMatch === bigBlind && strength !== 'easy') {
    const behind =
      entrants.filter(({ isInHand, actedAt }) => isInHand && actedAt === null).length - 1;
    const bar =
      (strength === 'hard' ? 0.02 * behind + (behind === 0 ? 0.08 : -0.02) : 0.09) - looseness;
    const isShort = strength === 'hard' && at(entrants, own).stack <= SHORT_STACK_BLINDS * bigBlind;
    if (edge > bar) return raiseBy(seen, own, isShort ? 100 : 0.7);
    return edge > bar - 0.05 || priceOf(seen, own) < 0.2 ? CALL : fold;
  }
  // The more of one's chips a bet asks for, the better a hand it takes, whatever one's temper.
  const risk = owedBy(seen, own) / at(entrants, own).stack;
  const wariness = (toMatch > 0 ? 0.08 : 0) + 0.06 * at(entrants, own).raises + 0.25 * risk;
  if (edge > EDGE[strength] + wariness - nerve / 4)
    return raiseBy(seen, own, strength === 'easy' ? 0.4 : 0.7);
  const mayBluff = toMatch === 0 && rivals.length === 1 && strength !== 'easy';
  if (mayBluff && rng.chance(nerve + (strength === 'hard' ? 0.12 : 0)))
    return raiseBy(seen, own, 0.55);
  const margin = lerp(CAUTION[strength] - looseness, FEAR[strength], Math.sqrt(risk));
  return equity > priceOf(seen, own) + margin ? CALL : fold;
}

export const opponent: Opponent<Seen, Move> = (seen, strength, rng) =>
  seen.step === 'betting' ? chooseBet(seen, strength, rng) : { ready: true };
