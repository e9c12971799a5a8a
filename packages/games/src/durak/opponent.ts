/**
 * Easy players waste trumps and forget to throw in. Medium ones spend their cheapest cards. Hard
 * ones remember every card, and once the stock runs low they play imagined endings out.
 */
import {
  at,
  maxBy,
  minBy,
  type Opponent,
  range,
  type Rng,
  type Strength,
  sum,
} from '@playloft/engine/rules';
import { without } from '../kits/cardroom/turns';
import { type Card, powerOf, QUEEN, rankOf, suitOf } from '../kits/cards/deck';
import {
  apply,
  beats,
  cardsIn,
  clear,
  countsOf,
  type Deal,
  isOnTable,
  openIn,
  passable,
  playable,
  type Table,
} from './bout';
import { movesFor, packOf } from './match';
import type { Move, Seen } from './state';

const SLIPS: Record<Strength, number> = { easy: 0.4, medium: 0.08, hard: 0 };
const TRUMP_COST = 20;
/** The server's replay makes every choice again, which is what bounds these. By the number of seats. */
const IMAGINED_DEALS = [0, 0, 16, 6, 4];
const FORESIGHT = { stock: 8, bouts: 40, moves: 5, steps: 160 };

export const costOf = ({ trump }: Table, card: Card): number =>
  powerOf(card) + (suitOf(card) === suitOf(trump) ? TRUMP_COST : 0);

function defend(table: Table, hand: Card[], counts: readonly number[]): Move {
  const pass = minBy(passable(table, hand, counts), (card) => costOf(table, card));
  if (pass !== undefined && costOf(table, pass) < TRUMP_COST) return { pass };
  const covers: Card[] = [];
  for (const { attack } of openIn(table.bout)) {
    const able = hand.filter((card) => beats(card, attack, table.trump) && !covers.includes(card));
    // A rank that is already down lets nothing new be thrown in.
    const card = minBy(able, (one) => costOf(table, one) - (isOnTable(table.bout, one) ? 3 : 0));
    if (card === undefined) return pass === undefined ? { decline: true } : { pass };
    covers.push(card);
  }
  return { card: at(covers, 0) };
}

function instinct(table: Table, hand: Card[], counts: readonly number[], stockCount: number): Move {
  if (table.step === 'defending') return defend(table, hand, counts);
  const twinsOf = (card: Card): number =>
    hand.filter((other) => rankOf(other) === rankOf(card) && costOf(table, other) < TRUMP_COST)
      .length;
  const card = minBy(playable(table, hand), (one) => costOf(table, one) - 1.5 * twinsOf(one));
  if (card === undefined) return { decline: true };
  const mostSpent =
    stockCount > FORESIGHT.stock
      ? QUEEN
      : stockCount > 0 || hand.length > 2
        ? TRUMP_COST
        : Infinity;
  return table.step === 'leading' || costOf(table, card) <= mostSpent
    ? { card }
    : { decline: true };
}

function imagine(seen: Seen, own: number, rng: Rng): Pick<Deal, 'hands' | 'stock'> {
  const { known, counts, stockCount, trump } = seen;
  const placed = [...seen.hand, ...seen.beaten, ...known.flat(), ...cardsIn(seen.bout), trump];
  const unknown = rng.shuffled(without(packOf(seen.house), ...placed));
  const hands = known.map((cards, seat) =>
    seat === own ? seen.hand : [...cards, ...unknown.splice(0, at(counts, seat) - cards.length)],
  );
  return { hands, stock: stockCount > 0 ? [trump, ...unknown] : [] };
}

/** From 1 for getting out, down to below 0 for being the fool with many cards. */
function outcomeOf(
  seen: Seen,
  cards: Pick<Deal, 'hands' | 'stock'>,
  own: number,
  move: Move,
): number {
  const { level, house, step, awaited, trump, attacker, defender, isTaking } = seen;
  const deal: Deal = {
    level,
    house,
    step,
    awaited,
    trump,
    attacker,
    defender,
    isTaking,
    hands: [...cards.hands],
    stock: [...cards.stock],
    declined: [...seen.declined],
    bout: seen.bout.map((pair) => ({ ...pair })),
  };
  apply(deal, own, move);
  for (let steps = 0; steps < FORESIGHT.steps && deal.step !== 'over'; steps += 1) {
    const [seat] = deal.awaited;
    if (seat !== undefined)
      apply(deal, seat, instinct(deal, at(deal.hands, seat), countsOf(deal), deal.stock.length));
    else clear(deal);
    if (deal.step === 'leading' && at(deal.hands, own).length === 0) return 1;
  }
  const left = at(deal.hands, own).length;
  return left > 0 ? -left / 50 : deal.hands.some((hand) => hand.length > 0) ? 1 : 0.5;
}

function foresee(seen: Seen, usual: Move, rng: Rng): Move {
  const own = at(seen.awaited, 0);
  const priceOf = (move: Move): number => ('card' in move ? costOf(seen, move.card) : 0);
  const others = movesFor(seen, seen.hand, seen.counts)
    .filter((move) => JSON.stringify(move) !== JSON.stringify(usual))
    .sort((a, b) => priceOf(a) - priceOf(b));
  if (others.length === 0) return usual;
  // Between two, an empty stock leaves nothing unknown.
  const isOpen = seen.stockCount === 0 && seen.counts.filter((count) => count > 0).length <= 2;
  const deals = range(isOpen ? 1 : at(IMAGINED_DEALS, seen.counts.length)).map(() =>
    imagine(seen, own, rng),
  );
  // A few deals are a noisy guide, so instinct gives way only to a clear gain.
  const worthOf = (move: Move): number =>
    sum(deals.map((deal) => outcomeOf(seen, deal, own, move))) +
    (move === usual && !isOpen ? 1.5 : 0);
  return maxBy([usual, ...others.slice(0, FORESIGHT.moves)], worthOf) ?? usual;
}

export const opponent: Opponent<Seen, Move> = (seen, strength, rng) => {
  const { hand, counts, stockCount, bouts } = seen;
  if (rng.chance(SLIPS[strength])) {
    const cards = playable(seen, hand);
    if (seen.step === 'adding') return { decline: true };
    if (cards.length > 0) return { card: rng.pick(cards) };
  }
  const usual = instinct(seen, hand, counts, stockCount);
  return strength === 'hard' && stockCount <= FORESIGHT.stock && bouts < FORESIGHT.bouts
    ? foresee(seen, usual, rng)
    : usual;
};
