/** How often a hand wins, found by dealing the rest of the cards many times. */
import { at, range, type Rng } from '@playloft/engine/rules';
import { without } from '../kits/cardroom/turns';
import { type Card, DECK_SIZE, powerOf, suitOf } from '../kits/cards/deck';
import { owedBy, potOf } from './betting';
import { strengthOf } from './hands';
import type { Table } from './state';

/** How good two cards look to their holder, before the rest of the board is known. */
function appealOf(hole: readonly Card[], board: readonly Card[]): number {
  if (board.length > 0) return strengthOf([...hole, ...board]);
  const [first = 0, second = 0] = hole;
  const isPair = powerOf(first) === powerOf(second);
  return (
    powerOf(first) +
    powerOf(second) +
    (isPair ? 11 : 0) +
    (suitOf(first) === suitOf(second) ? 2 : 0)
  );
}

/**
 * Its share of the pot, from 0 to 1. Each rival is a number: it holds the best of so many random
 * hands, so 1 is any two cards, and more is someone who has been betting.
 */
export function equityOf(
  hand: readonly Card[],
  board: readonly Card[],
  rivals: readonly number[],
  trials: number,
  rng: Rng,
): number {
  const pack = without(range(DECK_SIZE), ...hand, ...board);
  let used = 0;
  function draw(): Card {
    const index = rng.int(used, pack.length - 1);
    const card = at(pack, index);
    pack[index] = at(pack, used);
    pack[used] = card;
    used += 1;
    return card;
  }
  function holeOf(choices: number): Card[] {
    let best = [draw(), draw()];
    for (let choice = 1; choice < choices; choice += 1) {
      const other = [draw(), draw()];
      if (appealOf(other, board) > appealOf(best, board)) best = other;
    }
    return best;
  }

  let shares = 0;
  for (let trial = 0; trial < trials; trial += 1) {
    used = 0;
    const full = [...board];
    while (full.length < 5) full.push(draw());
    const own = strengthOf([...hand, ...full]);
    const others = rivals.map((choices) => strengthOf([...holeOf(choices), ...full]));
    if (others.every((other) => other <= own))
      shares += 1 / (1 + others.filter((other) => other === own).length);
  }
  return shares / trials;
}

/** The share of the pot at which a call breaks even. Chips that she cannot match are not hers to win. */
export function priceOf(table: Table, seat: number): number {
  const owed = owedBy(table, seat);
  const most = at(table.entrants, seat).staked + owed;
  const beyond = table.entrants.reduce(
    (total, { staked }) => total + Math.max(0, staked - most),
    0,
  );
  return owed / (potOf(table) - beyond + owed);
}
