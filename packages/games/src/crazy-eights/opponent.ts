/** How the animals choose. Each sees its own hand, the pile, and how many cards the others hold. */
import { at, maxBy, range, type Rng } from '@playloft/engine/rules';
import { type Card, rankOf, suitOf } from '../kits/cards/deck';
import type { Skill } from './meta';
import { isAction, type Move, nextSeat, playable, type State, WILD } from './turns';

/** How often a rival overlooks a card that it could play. */
const OVERSIGHT: Record<Skill, number> = { easy: 0.25, medium: 0.1, hard: 0 };

function appealOfSuit(state: State, suit: number, skill: Skill): number {
  const held = at(state.hands, state.turn).filter(
    (card) => rankOf(card) !== WILD && suitOf(card) === suit,
  );
  return held.length + (skill === 'hard' && state.lacked[nextSeat(state)] === suit ? 1.5 : 0);
}

function appealOfCard(state: State, card: Card, skill: Skill): number {
  if (rankOf(card) === WILD) return -10;
  const threatened = state.hands.length === 2 || at(state.hands, nextSeat(state)).length <= 3;
  const timing = skill === 'hard' && isAction(card) ? (threatened ? 4 : -0.5) : 0;
  return appealOfSuit(state, suitOf(card), skill) + timing;
}

export function choose(state: State, skill: Skill, rng: Rng): Move {
  const cards = playable(state);
  if (cards.length === 0 || (state.drawn === null && rng.chance(OVERSIGHT[skill])))
    return { act: 'draw' };
  const considered =
    skill === 'easy' ? undefined : maxBy(cards, (one) => appealOfCard(state, one, skill));
  const card = considered ?? rng.pick(cards);
  const named = maxBy(range(4), (suit) => appealOfSuit(state, suit, skill)) ?? 0;
  return { card, suit: rankOf(card) === WILD ? named : suitOf(card) };
}
