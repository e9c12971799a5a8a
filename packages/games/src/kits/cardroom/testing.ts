/** What the tests of card games share. */
import {
  createReferee,
  createRng,
  type MatchRules,
  type MatchSetup,
  range,
  type Rng,
} from '@playloft/engine/rules';
import type { Card } from '../cards/deck';

const MOST_MOVES = 20_000;

/** Deals the cards of these lists among them again, in place. */
export function reshuffle(lists: Card[][], rng: Rng): void {
  const cards = rng.shuffled(lists.flat());
  for (const list of lists) list.splice(0, list.length, ...cards.splice(0, list.length));
}

/** The places after legal moves at random. It throws at a dead end, or a listed move that is refused. */
export function playAtRandom(match: MatchRules, setup: MatchSetup, seed: number): number[] {
  const rng = createRng(~seed);
  const referee = createReferee(match, setup, createRng(seed));
  for (const _move of range(MOST_MOVES)) {
    const { toMove, places } = referee.reportTo(null);
    if (places) return places;
    const seat = rng.pick(toMove);
    const judgement = referee.judge(seat, rng.pick(referee.reportTo(seat).legal ?? []));
    if (!judgement.ok) throw new Error(judgement.refusal);
  }
  throw new Error('The match does not end');
}
