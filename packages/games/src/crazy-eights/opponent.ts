/** How the animals choose. Each sees its own hand, the pile, and how many cards the others hold. */
import { at, maxBy, type Opponent, range, type Strength } from '@playloft/engine/rules';
import { type Card, rankOf, suitOf } from '../kits/cards/deck';

import { isAction, type Move, nextSeat, playable, type Seen, WILD } from './turns';

/** How often a rival overlooks a card that it could play. */
const OVERSIGHT: Record<Strength, number> = { easy: 0.25, medium: 0.1, hard: 0 };

function appealOfSuit(seen: Seen, suit: number, skill: Strength): number {
  const held = seen.hand.filter((card) => rankOf(card) !== WILD && suitOf(card) === suit);
  return held.length + (skill === 'hard' && seen.lacked[nextSeat(seen)] === suit ? 1.5 : 0);
}

function appealOfCard(seen: Seen, card: Card, skill: Strength): number {
  if (rankOf(card) === WILD) return -10;
  const threatened = seen.counts.length === 2 || at(seen.counts, nextSeat(seen)) <= 3;
  const timing = skill === 'hard' && isAction(card) ? (threatened ? 4 : -0.5) : 0;
  return appealOfSuit(seen, suitOf(card), skill) + timing;
}

export const opponent: Opponent<Seen, Move> = (seen, skill, rng) => {
  const cards = playable(seen);
  if (cards.length === 0 || (seen.drawn === null && rng.chance(OVERSIGHT[skill])))
    return { act: 'draw' };
  const considered =
    skill === 'easy' ? undefined : maxBy(cards, (one) => appealOfCard(seen, one, skill));
  const card = considered ?? rng.pick(cards);
  const named = maxBy(range(4), (suit) => appealOfSuit(seen, suit, skill)) ?? 0;
  return { card, suit: rankOf(card) === WILD ? named : suitOf(card) };
};
