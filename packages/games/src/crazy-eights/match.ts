/** Crazy Eights: one round, for two to four. */
import { at, type MatchRules, placesBy, range, sum } from '@playloft/engine/rules';
import { type Card, rankOf, shuffledDeck, suitOf } from '../kits/cards/deck';
import {
  type Cue,
  isAction,
  move,
  type Move,
  playable,
  type Played,
  type Seen,
  takeTurn,
  WILD,
  winnerOf,
} from './turns';

const HAND_SIZE = 7;

export function penaltyOf(card: Card): number {
  return rankOf(card) === WILD ? 50 : Math.min(10, rankOf(card));
}

export const match: MatchRules<Played, Move, Seen, Cue> = {
  version: 1,
  move,

  start(rng, { seats }) {
    const deck = shuffledDeck(rng);
    const hands = range(seats).map(() => deck.splice(0, HAND_SIZE));
    const discards = deck.splice(
      deck.findIndex((card) => rankOf(card) !== WILD && !isAction(card)),
      1,
    );
    return {
      hands,
      stock: deck,
      discards,
      suit: suitOf(at(discards, 0)),
      turn: 0,
      direction: 1,
      drawn: null,
      lacked: hands.map(() => null),
      played: 0,
    };
  },

  toMove: (state) => (winnerOf(state) < 0 ? [state.turn] : []),

  play: (state, _seat, wanted, world) => takeTurn(state, wanted, world),

  seenBy: ({ hands, discards, suit, turn, direction, drawn, lacked, played }, seat) => ({
    discards,
    suit,
    turn,
    direction,
    lacked,
    played,
    hand: seat === null ? [] : at(hands, seat),
    drawn: seat === turn ? drawn : null,
    counts: hands.map((hand) => hand.length),
    laidDown: hands.some((hand) => hand.length === 0) ? hands : null,
  }),

  foresee(seen, wanted, seat) {
    const holding = (more: number): number[] =>
      seen.counts.map((count, one) => (one === seat ? count + more : count));
    if ('act' in wanted)
      return { ...seen, drawn: null, counts: holding(Number(wanted.act === 'draw')) };
    const { card, suit } = wanted;
    const hand = seen.hand.filter((held) => held !== card);
    return {
      ...seen,
      hand,
      suit,
      drawn: null,
      counts: holding(-1),
      discards: [...seen.discards, card],
    };
  },

  legal(seen) {
    const plays = playable(seen).flatMap((card) =>
      (rankOf(card) === WILD ? range(4) : [suitOf(card)]).map((suit) => ({ card, suit })),
    );
    return [...plays, { act: seen.drawn === null ? 'draw' : 'pass' }];
  },

  places: (state) =>
    winnerOf(state) < 0
      ? undefined
      : placesBy(state.hands.map((hand) => -sum(hand.map(penaltyOf)))),
};
