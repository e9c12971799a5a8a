/** Crazy Eights: a round or a match, for two to four. */
import { at, type MatchRules, placesBy, range, type Rng, sum } from '@playloft/engine/rules';
import { type Card, rankOf, shuffledDeck, suitOf } from '../kits/cards/deck';
import type { Options } from './meta';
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
const GOALS = { round: undefined, short: 100, long: 250 };
const REST_TICKS = 200;

export function penaltyOf(card: Card): number {
  return rankOf(card) === WILD ? 50 : Math.min(10, rankOf(card));
}

function deal(rng: Rng, seats: number, turn: number): Omit<Played, 'played'> {
  const deck = shuffledDeck(rng);
  const hands = range(seats).map(() => deck.splice(0, HAND_SIZE));
  const discards = deck.splice(
    deck.findIndex((card) => rankOf(card) !== WILD && !isAction(card)),
    1,
  );
  const suit = suitOf(at(discards, 0));
  return {
    hands,
    stock: deck,
    discards,
    suit,
    turn,
    direction: 1,
    drawn: null,
    lacked: hands.map(() => null),
  };
}

export const match: MatchRules<Played, Move, Seen, Cue, Options> = {
  version: 1,
  move,

  start(rng, { seats, options }) {
    const goal = GOALS[options.length];
    const sheet = goal && { goal, totals: range(seats).map(() => 0), round: 0, restTicks: 0 };
    return {
      ...deal(rng, seats, 0),
      played: 0,
      ...(options.drawing === 'until' && { drawsUntilFit: true }),
      ...(options.twos === 'stack' && { owed: 0 }),
      ...(sheet && { sheet }),
    };
  },

  toMove: (state) => (winnerOf(state) < 0 ? [state.turn] : []),

  play(state, seat, wanted, world) {
    const { sheet } = state;
    if (!takeTurn(state, wanted, world)) return false;
    if (!sheet || winnerOf(state) < 0) return true;
    const points = sum(state.hands.flat().map(penaltyOf));
    sheet.totals[seat] = at(sheet.totals, seat) + points;
    if (at(sheet.totals, seat) < sheet.goal) sheet.restTicks = REST_TICKS;
    world.cue({ kind: 'scored', seat, points });
    return true;
  },

  tick(state, { rng }) {
    const { sheet, hands } = state;
    if (!sheet || --sheet.restTicks > 0) return;
    sheet.round += 1;
    Object.assign(state, deal(rng, hands.length, sheet.round % hands.length));
    state.owed &&= 0;
  },

  seenBy: (
    { hands, discards, suit, turn, direction, drawn, lacked, played, owed, sheet },
    seat,
  ) => ({
    ...(owed !== undefined && { owed }),
    ...(sheet && { sheet }),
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

  places(state) {
    if (winnerOf(state) < 0 || state.sheet?.restTicks) return undefined;
    return placesBy(state.sheet?.totals ?? state.hands.map((hand) => -sum(hand.map(penaltyOf))));
  },
};
